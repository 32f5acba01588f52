import { defineAsyncComponent } from 'vue'

export default {
  id: 'goals',
  title: 'Goals',
  order: 30,
  component: defineAsyncComponent(() => import('./ComparedGoals.vue')),
}
