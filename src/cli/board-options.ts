import { Option, type Command } from 'commander'
import { battleBoardId, COLUMN_LISTS, ROW_LISTS } from '../core/boards/battles/board'
import { DEFAULT_BOARD } from '../core/boards/boards'
import type { BoardId } from '../core/boards/cell'
import { InputError } from '../core/problem'
import type { SweepScope } from '../ipc/commands/results'

export interface BoardOptions {
  readonly rows?: (typeof ROW_LISTS)[number] | 'weapons'
  readonly columns?: (typeof COLUMN_LISTS)[number]
}

export function addBoardOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--rows <list>', 'battles: who is ours; or weapons, for the duels').choices([
        ...ROW_LISTS,
        'weapons',
      ]),
    )
    .addOption(new Option('--columns <list>', 'battles: whom each of them fights').choices(COLUMN_LISTS))
}

/** The board that the flags name, if they name one. */
export function boardAskedFor({ rows, columns }: BoardOptions): BoardId | undefined {
  if (rows === 'weapons') {
    if (columns === 'enemies') return DEFAULT_BOARD
    throw new InputError('Weapons fight only enemies. Give --rows weapons --columns enemies.')
  }
  if (rows && columns) return battleBoardId(rows, columns)
  if (rows || columns)
    throw new InputError('Give --rows and --columns together, such as --rows parties --columns encounters.')
  return undefined
}

/** The scope of that board alone, or else of the game's usual ones. */
export function boardScope(options: BoardOptions): SweepScope {
  const board = boardAskedFor(options)
  return board ? { boards: [board] } : {}
}

/** What a program is told of a result's board. Nothing for weapons against enemies. */
export function boardJson({ board }: { board: BoardId }): { board?: BoardId } {
  return board === DEFAULT_BOARD ? {} : { board }
}
