import { ROUNDING, sumOf } from '../../arithmetic'
import type { Measure } from '../../measures'
import { isFalselyQuick, meritOf } from '../../merit'
import { InputError, unlessFaultyAsync } from '../../problem'
import { boardsIn } from '../../boards/boards'
import type { Cell } from '../../boards/cell'
import type { Workplace } from '../../boards/solving'
import type { Game } from '../changed-game'
import { judgeGoals } from '../goals/judge'
import { planGoals, type GoalsPlan } from '../goals/plan'
import { knobsOf } from '../numbers/span'
import { Trials, type Trial, effortOf } from '../trials'
import { aimedAt, blaming, cellsNeeded, missOf } from './aim'
import { changesAt, goalChanges, sideEffectsAt, type Proposal } from './proposal'
import type { TuneProgress, TuneRequest, TuneResult } from './request'
import { searchWorkplace, withMargins } from './retest'
import { MAX_TRIES, search } from './search'
import { byMerit, bySmallness, Space, type Candidate, type Point, type Score } from './space'

const PROPOSALS = 3
/** The effort that a search may spend beyond that of the game as it stands. */
const MAX_EFFORT = 6000
/** A space is tried in full if it is tiny, or if it is small and the work fits. */
const [TINY, SMALL] = [30, 2000]
const TRIES_BETWEEN_REPORTS = 5

/** The best, then the smallest others that meet the aim in a different way. Failing those, the next closest. */
function shortlist(candidates: readonly Candidate[], space: Space, within: number): Candidate[] {
  const meeting = candidates.filter(({ miss }) => miss <= within).sort(bySmallness)
  const chosen = candidates.slice(0, 1)
  for (const candidate of meeting.length > 0 ? meeting : candidates) {
    const repeats = (other: Candidate): boolean =>
      space.includes(other.point, candidate.point) ||
      (meeting.length === 0 && space.includes(candidate.point, other.point))
    if (chosen.length < PROPOSALS && !chosen.some(repeats)) chosen.push(candidate)
  }
  return chosen.sort(byMerit)
}

const retestOf = (metInSearch: boolean, meetsNow: boolean): Proposal['retest'] =>
  meetsNow ? 'confirmed' : metInSearch ? 'refuted' : null

async function leadAt(trials: Trials, cell: Cell | undefined): Promise<Measure> {
  const judged = cell && (await unlessFaultyAsync(() => trials.at(trials.origin).verdicts(cell)))
  return judged?.verdicts.measure ?? 'win'
}

export function tune(
  game: Game,
  request: TuneRequest,
  workplace: Workplace,
  onProgress: (progress: TuneProgress) => void = () => {},
): Promise<TuneResult> {
  return tuneWith(false, game, request, workplace, onProgress)
}

/** A search that meets a sampled battle starts again with `isRetested`: on dice of its own, and judged on the usual ones. */
async function tuneWith(
  isRetested: boolean,
  game: Game,
  request: TuneRequest,
  workplace: Workplace,
  onProgress: (progress: TuneProgress) => void,
): Promise<TuneResult> {
  const { spans, matchup, target } = request
  const knobs = knobsOf(game.document, spans)
  const paths = spans.map(({ path }) => path)
  const trials = new Trials(game, paths, workplace)
  const space = new Space(spans, trials.origin)
  const allGoals = planGoals(game)
  const aim = aimedAt(game, allGoals, request)
  if (target && !matchup) throw new InputError('A target needs a matchup.')
  const within = (target?.within ?? 0) + ROUNDING

  const needed = target && matchup ? [matchup] : cellsNeeded(game, aim)
  const measure = request.measure ?? (matchup ? 'win' : await leadAt(trials, needed.at(0)))
  const valueIn = async (trial: Trial, by: Measure = measure): Promise<number | null> =>
    matchup ? ((await trial.measure([matchup], { measure: by }))[0]?.value ?? null) : null
  const boards = [
    ...new Set([...boardsIn(game.project), ...[...needed, matchup].flatMap((cell) => cell?.board ?? [])]),
  ]
  const free = trials.reaching(needed)
  const blame = blaming(trials, needed)

  const searching = isRetested ? searchWorkplace(workplace, request, measure) : workplace
  const searched = new Trials(game, paths, searching)
  const needsRetest = (): boolean => !isRetested && searched.hasSampledBattles
  const startAgain = (): Promise<TuneResult> => tuneWith(true, game, request, workplace, onProgress)
  const searchAim = isRetested
    ? withMargins(aim, await judgeGoals(aim, trials.at(trials.origin)), searching.options.error)
    : aim

  async function scoreIn(trial: Trial, goals: GoalsPlan): Promise<Score> {
    if (target) {
      const [value, win] = [await valueIn(trial), (await valueIn(trial, 'win')) ?? 0]
      // A quick defeat is no way to shorten a fight.
      const isLost = value === null || isFalselyQuick(measure, win)
      const miss = isLost ? -meritOf(measure, value, win) : Math.abs(value - target.value)
      return { miss, blamed: miss > ROUNDING ? free : [] }
    }
    const outcomes = await judgeGoals(goals, trial)
    const offenders = outcomes.flatMap((outcome) => outcome.offenders)
    return {
      miss: missOf(outcomes),
      blamed: free.filter((at) => offenders.some((each) => blame(each).includes(at))),
    }
  }

  const scoreAt = (point: Point): Promise<Score> => scoreIn(searched.at(point), searchAim)

  async function propose({ point, miss }: Candidate, isFinal: boolean): Promise<Proposal> {
    const [judge, goals] = isFinal ? [trials, allGoals] : [searched, aim]
    const trial = judge.at(point)
    const meetsAim = (await scoreIn(trial, aim)).miss <= within
    const sideEffects = isFinal
      ? await sideEffectsAt(trials, point, measure, boards, target && matchup)
      : null
    const own = matchup ? await trial.measure([matchup], { measure: 'win' }) : []
    return {
      ...changesAt(game, knobs, point),
      ...goalChanges(await judgeGoals(goals, judge.at(trials.origin)), await judgeGoals(goals, trial)),
      meetsAim,
      isSampled:
        isRetested || [...own, ...(sideEffects?.largest ?? [])].some((figure) => figure?.standardError),
      retest: isFinal && isRetested && point !== trials.origin ? retestOf(miss <= within, meetsAim) : null,
      measure,
      value: await valueIn(trial),
      win: await valueIn(trial, 'win'),
      sideEffects,
    }
  }

  // Outside the search, so that a fault of the game as it stands is reported and not passed over.
  const { origin } = trials
  const unchanged: Candidate = { point: origin, ...(await scoreAt(origin)), ...space.changeAt(origin) }
  if (needsRetest()) return startAgain()
  if (
    isRetested &&
    space.changeAt(space.start).touched === 0 &&
    (await scoreIn(trials.at(origin), aim)).miss <= within
  )
    return { proposals: [await propose(unchanged, true)], reached: true, isProven: false, tried: 1 }
  const isWorthMaking = ({ miss }: Candidate): boolean => miss <= within || miss < unchanged.miss - ROUNDING
  const effortBefore = searched.effort
  const effortInFull = sumOf(
    needed.map((cell) => effortOf(cell) * (space.count(trials.reaching([cell])) - 1)),
  )
  const isSmall = space.count(free) <= (effortInFull <= MAX_EFFORT ? SMALL : TINY)
  let shown: { candidate: Candidate; proposal: Proposal } | undefined
  const candidates = await search({
    space,
    free,
    wanted: PROPOSALS,
    isSmall,
    scoreAt: async (point) =>
      (await unlessFaultyAsync(() => scoreAt(point))) ?? { miss: Infinity, blamed: free },
    isSpent: () => needsRetest() || searched.effort - effortBefore > MAX_EFFORT,
    async onTried(tried, best) {
      await workplace.checkpoint()
      const isNews = best !== shown?.candidate && isWorthMaking(best)
      if (isNews) shown = { candidate: best, proposal: await propose(best, false) }
      if (isNews || tried % TRIES_BETWEEN_REPORTS === 0)
        onProgress({ tried, most: Math.min(space.count(free), MAX_TRIES), best: shown?.proposal ?? null })
    },
  })
  if (needsRetest()) return startAgain()
  // No setting was valid, so this throws the reason.
  if (candidates.length === 0) await scoreAt(space.start)

  const proposals: Proposal[] = []
  const worthMaking = candidates.filter(isWorthMaking)
  for (const candidate of worthMaking.length > 0 ? shortlist(worthMaking, space, within) : [unchanged])
    proposals.push(await propose(candidate, true))
  proposals.sort((a, b) => Number(b.meetsAim) - Number(a.meetsAim))
  return {
    proposals,
    reached: proposals[0].meetsAim,
    isProven: isSmall && !isRetested,
    tried: candidates.length,
  }
}
