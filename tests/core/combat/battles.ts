import { battleReport } from '../../../src/core/combat/play/report'
import { solveBattle } from '../../../src/core/combat/play/solve'
import { compileBattle } from '../../../src/core/combat/rules/compile/compile'
import { setUpBattle } from '../../../src/core/combat/setup/set-up'
import { solveBy } from './games'

export function fight(project, request, options = solveBy('exact')) {
  const setup = setUpBattle(project, request)
  return battleReport(setup, solveBattle(compileBattle(setup), options))
}
