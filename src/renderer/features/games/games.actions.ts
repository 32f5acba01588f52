import { Gamepad2 } from '@lucide/vue'
import type { Action } from '../../plugins/types'
import { useGames } from './store'

export default function gameActions(): Action[] {
  return [
    {
      id: 'openGame',
      title: 'Open a game…',
      icon: Gamepad2,
      withoutProject: true,
      run: () => useGames().open(),
    },
  ]
}
