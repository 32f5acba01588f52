import { hitsByLevel } from '../../core/levels/hits'
import { stepsOf } from '../../core/levels/lines'
import { ratioByLevel, statByLevel } from '../../core/levels/stats'
import * as jobs from '../../ipc/jobs/levels'
import { implement } from '../job'

export default [
  implement(jobs.stepsJob, (_, { project }) => stepsOf(project)),
  implement(jobs.statJob, (question, { sources }) => statByLevel(sources[0], question)),
  implement(jobs.ratioJob, (question, { sources }) => ratioByLevel(sources[0], question)),
  implement(jobs.hitsJob, (question, { project, checkpoint }) => hitsByLevel(project, question, checkpoint)),
]
