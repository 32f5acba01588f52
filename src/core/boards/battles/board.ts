/** The boards of battles: one for each list that can be ours, against each that can be theirs. */
import type { BattleResult } from '../../combat/play/estimates'
import type { SideList } from '../../combat/setup/contender'
import { PLAYS, type Play } from '../../combat/setup/types'
import type { Measure } from '../../measures'
import type { Board } from '../board'
import { figureOf, type BoardId, type Variant } from '../cell'

export const ROW_LISTS = ['parties', 'heroes', 'encounters', 'enemies'] as const
export const COLUMN_LISTS = ['encounters', 'gauntlets', 'enemies', 'parties', 'heroes'] as const

/** How ours choose their moves. */
export interface PlayVariant extends Variant {
  readonly kind: Play
}

/** Every figure of the battle under the written tactics. `battleReport` puts the ids back. */
export type BattleDetail = Omit<BattleResult, 'batches'>

const BATTLE_MEASURES: readonly Measure[] = [
  'win',
  'healthLeft',
  'allStanding',
  'turnsToWin',
  'loss',
  'draw',
  'meanTurns',
]

const PLAY_WORDS: Readonly<Record<Play, string>> = {
  written: 'the written tactics',
  basic: 'Attack only',
  best: 'the best tactics found',
}

export function battleBoardId(rows: SideList, columns: SideList): BoardId {
  return `${rows}-${columns}`
}

function battleBoard(rows: SideList, columns: SideList): Board<BattleDetail> {
  return {
    id: battleBoardId(rows, columns),
    rows,
    columns,
    measures: BATTLE_MEASURES,
    hasLeftovers: true,
    plays: PLAYS.map((kind) => ({ kind })),
    usualVariant: { kind: 'written' },
    isSketchedFirst: true,
    parts: ['heroes', 'enemies', 'skills', 'statuses'],
    goalVariant: ({ play: kind = 'written' }) => ({ variant: { kind }, text: PLAY_WORDS[kind] }),
    describe: ({ kind }: PlayVariant) => PLAY_WORDS[kind],
    exported: [
      { title: 'Approximate, because', value: ({ approximate }) => approximate?.join('; ') ?? null },
    ],
    read(solution, measure, variant: PlayVariant) {
      if (variant.kind !== 'written') return undefined
      const figure = figureOf(solution, measure)
      return figure ? { ...figure, variant } : null
    },
  }
}

export const battleBoards: readonly Board<BattleDetail>[] = ROW_LISTS.flatMap((rows) =>
  COLUMN_LISTS.map((columns) => battleBoard(rows, columns)),
)
