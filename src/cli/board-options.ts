import { Option, type Command } from 'commander'
import { battleBoardId, COLUMN_LISTS, ROW_LISTS } from '../core/boards/battles/board'
import type { BoardId } from '../core/boards/cell'
import { InputError } from '../core/problem'

export interface BoardOptions {
  readonly rows?: (typeof ROW_LISTS)[number]
  readonly columns?: (typeof COLUMN_LISTS)[number]
}

export function addBoardOptions(command: Command): Command {
  return command
    .addOption(new Option('--rows <list>', 'battles: who is ours').choices(ROW_LISTS))
    .addOption(new Option('--columns <list>', 'battles: whom each of them fights').choices(COLUMN_LISTS))
}

/** The board of battles that the flags name, if they name one. */
export function boardAskedFor({ rows, columns }: BoardOptions): BoardId | undefined {
  if (rows && columns) return battleBoardId(rows, columns)
  if (rows || columns)
    throw new InputError('Give --rows and --columns together, such as --rows parties --columns encounters.')
  return undefined
}
