import { attackReport } from '../../core/combat/duel/attack'
import { duelReport } from '../../core/combat/duel/report'
import { heroValues } from '../../core/levels/hero-values'
import { formulaValues } from '../../core/project/cell-values'
import { attackJob, duelJob, inspectJob } from '../../ipc/jobs/project'
import { implement } from '../job'

export default [
  implement(inspectJob, (_, { sources: [{ document, project, problems }] }) => ({
    problems,
    formulaValues: [...formulaValues(document), ...heroValues(document, project)],
  })),
  implement(duelJob, ({ matchup }, { sources: [{ project }], options }) =>
    duelReport(project, matchup, options),
  ),
  implement(attackJob, ({ matchup, distance }, { sources: [{ project }] }) =>
    attackReport(project, matchup, distance),
  ),
]
