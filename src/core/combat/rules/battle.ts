import type * as shape from '../../../../assembly/battle/shapes'
import type { BattleSetup } from '../setup/types'
import type { FigureLayout } from './figures'
import type { Layout } from './layout'

export type * from '../../../../assembly/battle/shapes'

/** A set-up as the rules read it. Playing it changes nothing in it. */
export interface Battle extends shape.Battle {
  readonly setup: BattleSetup
  readonly layout: Layout
  readonly figures: FigureLayout
}
