import { compareAmmo, compareTerrains, rankArmor, weighPerks } from '../../core/explain/alternatives'
import { courseBars } from '../../core/explain/course'
import { fighterSheets } from '../../core/explain/fighters'
import { headlineOf } from '../../core/explain/headline'
import { findDuel, sampleDuel } from '../../core/explain/sample-duel'
import { workShot } from '../../core/explain/shot'
import * as jobs from '../../ipc/jobs/why'
import { implement } from '../job'

export default [
  implement(jobs.headlineJob, ({ matchup }, { project, options }) => headlineOf(project, matchup, options)),
  implement(jobs.fightersJob, ({ matchup }, { project }) => fighterSheets(project, matchup)),
  implement(jobs.shotJob, (question, { project }) => workShot(project, question)),
  implement(jobs.courseJob, ({ matchup }, { project, options }) => courseBars(project, matchup, options)),
  implement(jobs.armorJob, ({ matchup, most }, job) => rankArmor(job.project, matchup, most, job)),
  implement(jobs.ammoJob, ({ matchup }, job) => compareAmmo(job.project, matchup, job)),
  implement(jobs.terrainsJob, ({ matchup }, job) => compareTerrains(job.project, matchup, job)),
  implement(jobs.perksJob, ({ matchup, measure }, job) => weighPerks(job.project, matchup, job, measure)),
  implement(jobs.replayJob, ({ matchup, ticket }, job) => sampleDuel(job.project, matchup, ticket, job)),
  implement(jobs.findDuelJob, ({ matchup, ...wanted }, job) => findDuel(job.project, matchup, wanted, job)),
]
