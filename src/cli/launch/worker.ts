import { requireFrom } from './compiled'

requireFrom(__dirname, require)('./chunks/thread.js')
