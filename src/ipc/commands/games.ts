import { z } from 'zod'
import type { GameOutcome } from '../../core/games/link/plan-import'
import { defineCommand } from '../define'
import { sidesSchema, type Previewed } from './tables'

const pathSchema = z.object({ path: z.string() })

export const holdsGame = defineCommand<boolean>()('games.holdsGame', pathSchema)

/**
 * Opens the project of the game at a path that the user has just chosen or dropped, and makes one if there is none.
 * `current` is where the open project is that game's already, and `stayed` where the user would not leave it.
 */
export const openGame = defineCommand<'imported' | 'reopened' | 'current' | 'stayed'>()(
  'games.open',
  pathSchema,
)

const refreshSchema = z.object({ sides: sidesSchema })

/** Both are about the game that the open project is linked to. */
export const previewGameImport = defineCommand<Previewed<GameOutcome>>()('games.previewImport', refreshSchema)
export const applyGameImport = defineCommand()(
  'games.import',
  refreshSchema.extend({ fingerprint: z.string() }),
)
