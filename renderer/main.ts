import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './style/fonts.css'
import './style/theme.css'
import './style/base.css'
import './style/controls.css'
import GameWindow from './app/GameWindow.vue'
import { launch } from './app/launch'
import { guardDoubleClicks } from './controls/double-click'
import { followEditMenu } from './editor/text-history'
import { ignoreDeclined } from './lock/keeper'

guardDoubleClicks()
const app = createApp(GameWindow).use(createPinia())
ignoreDeclined(app)
followEditMenu()
void launch(() => app.mount(document.body))
