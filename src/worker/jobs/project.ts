import { duelReport } from '../../core/combat/duel/report'
import { heroValues } from '../../core/levels/hero-values'
import { formulaValues } from '../../core/project/cell-values'
import { duelJob, inspectJob } from '../../ipc/jobs/project'
import { implement } from '../job'

export default [
  implement(inspectJob, (_, { sources: [{ document, project, problems }] }) => ({
    problems,
    formulaValues: [...formulaValues(document), ...heroValues(document, project)],
  })),
  implement(duelJob, ({ matchup }, { sources: [{ project }], options }) =>
    duelReport(project, matchup, options),
  ),
]
