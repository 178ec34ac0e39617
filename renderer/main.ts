import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './style/fonts.css'
import './style/theme.css'
import './style/base.css'
import './style/controls.css'
import GameWindow from './app/GameWindow.vue'
import { launch } from './app/launch'
import { guardDoubleClicks } from './controls/double-click'

guardDoubleClicks()
const app = createApp(GameWindow).use(createPinia())
void launch(() => app.mount(document.body))
