import { compareAmmo, compareTerrains, rankArmor, weighPerks } from '../../core/explain/alternatives'
import { courseBars } from '../../core/explain/course'
import { fighterSheets } from '../../core/explain/fighters'
import { headlineOf } from '../../core/explain/headline'
import { findDuel, sampleDuel } from '../../core/explain/sample-duel'
import { workShot } from '../../core/explain/shot'
import * as jobs from '../../ipc/jobs/why'
import { implement } from '../job'

export default [
  implement(jobs.headlineJob, ({ matchup }, { sources, options }) =>
    headlineOf(sources[0].project, matchup, options),
  ),
  implement(jobs.fightersJob, ({ matchup }, { sources }) => fighterSheets(sources[0].project, matchup)),
  implement(jobs.shotJob, (question, { sources }) => workShot(sources[0].project, question)),
  implement(jobs.courseJob, ({ matchup }, { sources, options }) =>
    courseBars(sources[0].project, matchup, options),
  ),
  implement(jobs.armorJob, ({ matchup, most }, job) => rankArmor(job.sources[0].project, matchup, most, job)),
  implement(jobs.ammoJob, ({ matchup }, job) => compareAmmo(job.sources[0].project, matchup, job)),
  implement(jobs.terrainsJob, ({ matchup }, job) => compareTerrains(job.sources[0].project, matchup, job)),
  implement(jobs.perksJob, ({ matchup, measure }, job) =>
    weighPerks(job.sources[0].project, matchup, job, measure),
  ),
  implement(jobs.replayJob, ({ matchup, ticket }, job) =>
    sampleDuel(job.sources[0].project, matchup, ticket, job),
  ),
  implement(jobs.findDuelJob, ({ matchup, ...wanted }, job) =>
    findDuel(job.sources[0].project, matchup, wanted, job),
  ),
]
