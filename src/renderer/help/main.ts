import '@fontsource-variable/inter'
import { createApp } from 'vue'
import '../styles/tokens.css'
import '../styles/base.css'
import '../styles/controls.css'
import '../styles/layout.css'
import HelpWindow from './HelpWindow.vue'

createApp(HelpWindow).mount('#app')
