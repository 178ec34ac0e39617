import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './ui/style/fonts.css'
import './ui/style/theme.css'
import './ui/style/base.css'
import './ui/style/controls.css'
import GameWindow from './app/GameWindow.vue'
import { launch } from './app/launch'
import { guardDoubleClicks } from './ui/double-click'
import { followEditMenu } from './lists/editor/text-history'
import { ignoreDeclined } from './players/lock/keeper'

guardDoubleClicks()
const app = createApp(GameWindow).use(createPinia())
ignoreDeclined(app)
followEditMenu()
void launch(() => app.mount(document.body))
