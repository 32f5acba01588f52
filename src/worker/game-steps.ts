/** Work on a whole game that the main process hands out. Each `path` is one that the project may use, and is only read. */
import type { GameImport } from '../core/games/link/plan-import'
import type { Sides } from '../core/tables/import/conflicts'
import type { GameLink, HeldRow } from '../core/tables/link'
import type { WriteBackOptions } from '../core/tables/write-back/types'
import type { Signature } from '../ipc/define'
import type { SourcePlan } from '../storage/plan-sources'

export const gameImportStep: Signature<
  { path: string; held: readonly HeldRow[]; sides: Sides },
  GameImport & { title: string }
> = { name: 'games.import' }

/** `touched` has the files to watch. A game that cannot be read counts as changed. */
export const gameCheckStep: Signature<
  { path: string; link: GameLink },
  { hasChanged: boolean; touched: readonly (readonly [path: string, stamp: string])[] }
> = { name: 'games.check' }

export const gameWriteBackStep: Signature<
  { path: string; link: GameLink; options: WriteBackOptions },
  SourcePlan
> = { name: 'games.writeBack' }
