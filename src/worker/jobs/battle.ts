import { requestOf } from '../../core/boards/battles/solver'
import { levelNeeded, type LevelNeeded } from '../../core/explain/battle/level'
import { playResult, setUpFor } from '../../core/explain/battle/plays'
import { narrateBattle } from '../../core/explain/battle/replay'
import { studyBattle } from '../../core/explain/battle/study'
import { weighAssets } from '../../core/explain/battle/worth'
import * as jobs from '../../ipc/jobs/battle'
import { implement } from '../job'

export default [
  implement(jobs.playJob, ({ cell, play }, job) => playResult(job.project, cell, play, job)),
  implement(jobs.studyJob, async ({ cell, play }, job) =>
    studyBattle(await setUpFor(job.project, cell, play, job), job),
  ),
  implement(jobs.battleReplayJob, async ({ cell, play, sample }, job) =>
    narrateBattle(await setUpFor(job.project, cell, play, job), job.options.seed, sample),
  ),
  implement(jobs.worthJob, ({ cell, play }, job) =>
    weighAssets(job.project, requestOf(cell, play), job, job.progress),
  ),
  implement(jobs.levelsNeededJob, async ({ cell, play, columns }, job) => {
    const found = new Map<string, LevelNeeded>()
    for (const column of columns)
      job.progress(
        found.set(column, await levelNeeded(job.project, requestOf({ ...cell, column }, play), job)),
      )
    return found
  }),
]
