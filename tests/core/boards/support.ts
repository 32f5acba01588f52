import { resultAt } from '../../../src/core/boards/cell'
import { gearCell } from '../../../src/core/boards/gear/detail'
import { sweepArmor } from '../../../src/core/boards/gear/sweep-armor'

export const PAIR = { tier: 1, weapon: 'w', enemy: 'e' }

/** Solved afresh, past the cache of `solveCell`. */
export const solve = (project, options, cell = gearCell(PAIR)) =>
  resultAt(cell, sweepArmor(project, cell, options))
