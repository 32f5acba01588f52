/** What each hero, skill and supply of ours is worth: the same battles, fought without it. */
import type { Item } from '../../boards/board'
import type { Workplace } from '../../boards/solving'
import { lookUpSides, setUpSides } from '../../combat/setup/set-up'
import { isOutOfStock } from '../../combat/setup/stock'
import type { BattleRequest, BattleSetup, Team } from '../../combat/setup/types'
import { differenceOf, exceedsError } from '../../estimates'
import { LEAD_MEASURES, type LeadMeasure } from '../../lead-measures'
import type { Estimate } from '../../measures'
import type { Project } from '../../project/resolved'
import { figuresOf, type BattleFigures } from './solving'

/** The errors at which a worth is looked at, until it stands clear of its own. */
const LOOKS = [0.01, 0.005]

/** A battle that is won less often than this says little of what helps. */
export const HOPELESS = 0.05

/** `list` is `supplies` for a supply, which has no row. */
export interface Asset extends Item {
  readonly name: string
}

type ByMeasure = Readonly<Record<LeadMeasure, Estimate>>

const byMeasure = (figure: (measure: LeadMeasure) => Estimate): ByMeasure =>
  Object.fromEntries(LEAD_MEASURES.map((measure) => [measure, figure(measure)])) as ByMeasure

export interface Worth extends Asset {
  readonly without: ByMeasure
  /** The figure with it, less that without it, with the error of that difference. */
  readonly worth: ByMeasure
}

function withOurs(setup: BattleSetup, change: (ours: Team) => Team): BattleSetup {
  return { ...setup, lineups: setup.lineups.map(([ours, theirs]) => [change(ours), theirs]) }
}

/** The skills that ours can use, but for the one that is their Attack. */
export function skillsOf(setup: BattleSetup): Asset[] {
  const moves = setup.lineups[0][0].fighters.flatMap((sheet) => sheet.moves)
  const skills = moves.flatMap(({ move, isBasic }) =>
    move.skill === undefined || isBasic || isOutOfStock(setup, move)
      ? []
      : { list: 'skills', id: move.skill, name: move.name },
  )
  return [...new Map(skills.map((skill) => [skill.id, skill])).values()]
}

/** The battle in which ours keep only their Attack, their own moves and the skills that pass. */
export function keepingSkills(setup: BattleSetup, keeps: (skill: string) => boolean): BattleSetup {
  return withOurs(setup, (ours) => ({
    ...ours,
    fighters: ours.fighters.map((sheet) => ({
      ...sheet,
      moves: sheet.moves.filter(
        ({ move, isBasic }) => isBasic || move.skill === undefined || keeps(move.skill),
      ),
    })),
  }))
}

/** `onProgress` is given the list so far: fighters first, then skills, then supplies. */
export async function weighAssets(
  project: Project,
  request: BattleRequest,
  at: Workplace,
  onProgress: (sofar: readonly Worth[]) => void = () => {},
): Promise<Worth[]> {
  const { cast, ours, theirs } = lookUpSides(project, request)
  const setup = setUpSides(project, cast, ours, theirs, request.play)
  const [[team]] = setup.lineups
  const fighters = ours.members.flatMap((member, index): [Asset, BattleSetup][] => {
    const { list, id, count } = member
    if (team.fighters.length < 2 || ours.members.findIndex((other) => other.id === id) < index) return []
    const members =
      count > 1 ? ours.members.with(index, { ...member, count: count - 1 }) : ours.members.toSpliced(index, 1)
    return [
      [
        { list, id, name: cast.row(list, id).name },
        setUpSides(project, cast, { ...ours, members }, theirs, request.play),
      ],
    ]
  })
  const skills = skillsOf(setup).map((skill): [Asset, BattleSetup] => [
    skill,
    keepingSkills(setup, (id) => id !== skill.id),
  ])
  const supplies = [...team.supplies].flatMap(([id, count]): [Asset, BattleSetup][] =>
    count > 0
      ? [
          [
            { list: 'supplies', id, name: id },
            withOurs(setup, (us) => ({ ...us, supplies: new Map(us.supplies).set(id, 0) })),
          ],
        ]
      : [],
  )

  const wholes: BattleFigures[] = []
  async function weigh(lacking: BattleSetup, look: number = 0): Promise<Omit<Worth, keyof Asset>> {
    const whole = (wholes[look] ??= await figuresOf(setup, at, LOOKS[look]))
    const figures = await figuresOf(lacking, at, LOOKS[look])
    const without = byMeasure((measure) => figures[measure]!)
    const worth = byMeasure((measure) => differenceOf(without[measure], whole[measure]!))
    const isClear = Object.values(worth).every((one) => one.standardError === 0 || exceedsError(one))
    return isClear || look === LOOKS.length - 1 ? { without, worth } : weigh(lacking, look + 1)
  }
  const found: Worth[] = []
  for (const [asset, lacking] of [...fighters, ...skills, ...supplies]) {
    found.push({ ...asset, ...(await weigh(lacking)) })
    onProgress(found)
  }
  return found
}
