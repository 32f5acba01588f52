import '@fontsource-variable/inter'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import './styles/layout.css'
import { collectPlugins } from './plugins/collect'
import AppRoot from './shell/AppRoot.vue'
import { connectStores } from './stores/connect'
import { useToasts } from './stores/toasts'

const app = createApp(AppRoot).use(createPinia())
app.config.errorHandler = (error: unknown): void => {
  console.error(error)
  useToasts().fail(error)
}
window.addEventListener('unhandledrejection', (event) => useToasts().fail(event.reason))
collectPlugins()
void connectStores().finally(() => app.mount('#app'))
