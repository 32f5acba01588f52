import { duelReport } from '../../core/combat/duel/report'
import { heroValues } from '../../core/levels/hero-values'
import { duelJob, inspectJob } from '../../ipc/jobs/project'
import { implement } from '../job'

export default [
  implement(inspectJob, (_, { sources: [{ document, project, problems, values }] }) => ({
    problems,
    formulaValues: [...values, ...heroValues(document, project)],
  })),
  implement(duelJob, ({ matchup }, { project, options }) => duelReport(project, matchup, options)),
]
