/** A goal as the form holds it, and the way back to the document. */
import { hasMeasure } from '../../../../core/boards/boards'
import { isShare } from '../../../../core/measures'
import { readNumber } from '../../../../core/editing/number-text'
import type { Json, JsonObject, ProjectDocument } from '../../../../core/project/document'
import { battleSidesOf, type BattleSides, foreignKeys } from '../../../../core/project/goal-sides'
import { childOf, entriesOf, itemsOf } from '../../../../core/project/json'
import { goalSchema } from '../../../../core/project/schema/goals'
import { fieldInfo } from '../../../../core/project/schema/parts'
import { slug } from '../../../../core/project/slug'
import { BAND_KEYS } from '../../../../core/project/resolve/goals'
import { readGoal, type Goal, boardOfGoal } from '../../../../core/tune/goals/goal'
import { tidy } from '../../../../core/tune/numbers/knob'

export interface Draft extends Omit<Goal, 'min' | 'max'> {
  /** As typed, with rates in percent. Empty leaves that end open. */
  min: string
  max: string
}

const SHAPE = new Map(Object.entries(goalSchema.shape))

const scaleOf = ({ measure }: Pick<Goal, 'measure'>): number => (isShare(measure) ? 100 : 1)

/** A field of the wrong type starts empty, so that the form can mend any goal. A new goal is on `sides`. */
export function draftOf(written: Json | undefined, sides: BattleSides | null = null): Draft {
  const sound = entriesOf(written).filter(([key, value]) => SHAPE.get(key)?.safeParse(value).success)
  const goal = readGoal(
    written === undefined ? { min: 0.35, max: 0.55, ...sides } : Object.fromEntries(sound),
  )!
  const [min, max] = [goal.min, goal.max].map((end) =>
    end === undefined ? '' : String(tidy(end * scaleOf(goal))),
  )
  return aboutSides({ ...goal, min, max }, battleSidesOf(goal))
}

/** The draft as a goal on these sides, less what it said of others. */
export function aboutSides(draft: Draft, sides: BattleSides | null): Draft {
  const cleared = Object.fromEntries(
    foreignKeys(sides).map((key) => [key, key === 'wearing' ? 'best' : undefined]),
  )
  const next = { ...draft, ...cleared, ...(sides && { ...sides, play: draft.play ?? 'written' }) }
  return hasMeasure(boardOfGoal(goalOf(next)).id, next.measure)
    ? next
    : { ...next, measure: isShare(next.measure) ? 'win' : 'turnsToWin' }
}

/** NaN where the text is no number. */
function endOf(draft: Draft, text: string): number | undefined {
  return text.trim() === '' ? undefined : tidy((readNumber(text.replace('%', '')) ?? NaN) / scaleOf(draft))
}

export function goalOf(draft: Draft): Goal {
  return { ...draft, min: endOf(draft, draft.min), max: endOf(draft, draft.max) }
}

export function draftFault(draft: Draft): string | null {
  const { min, max } = goalOf(draft)
  const ends = [min, max].filter((end) => end !== undefined)
  if (draft.kind !== 'band') return null
  if (ends.length === 0) return 'Give a lower end, an upper end, or both.'
  if (!ends.every((end) => end >= 0)) return 'Each end is a number, 0 or more.'
  if (isShare(draft.measure) && ends.some((end) => end > 1)) return 'A rate is 100% at most.'
  return (min ?? 0) > (max ?? Infinity) ? 'The lower end is above the upper one.' : null
}

/** Where a goal stands now, as others may have come and gone. One that is new or gone goes after the last. */
export function positionOfGoal(doc: ProjectDocument, written: Json | undefined): number {
  const [goals, id] = [itemsOf(doc.goals), childOf(written, 'id')]
  const positions = [
    goals.findIndex((goal) => JSON.stringify(goal) === JSON.stringify(written)),
    goals.findIndex((goal) => id !== undefined && childOf(goal, 'id') === id),
  ]
  return positions.find((position) => position >= 0) ?? goals.length
}

function freshId(doc: ProjectDocument, index: number, { id, name }: Draft): string {
  const taken = new Set(itemsOf(doc.goals).map((goal, at) => (at === index ? null : childOf(goal, 'id'))))
  const wanted = id.trim() || slug(name ?? '') || 'goal'
  let [fresh, count] = [wanted, 1]
  while (taken.has(fresh)) fresh = `${wanted}-${++count}`
  return fresh
}

/** In the schema's order, without defaults or what its kind does not read. Unknown fields are kept. */
export function writtenGoal(doc: ProjectDocument, index: number, draft: Draft): JsonObject {
  const which = battleSidesOf(goalOf(draft)) && draft.with !== 'best' ? draft.with : `${draft.with}Weapon`
  const goal: JsonObject = {
    ...goalOf(draft),
    with: which,
    id: freshId(doc, index, draft),
    name: draft.name?.trim(),
  }
  const isRead = (key: string): boolean =>
    key === 'among'
      ? ['noDominant', 'noAlmostNever'].includes(draft.kind)
      : draft.kind === 'band' || !BAND_KEYS.some((own) => own === key)
  const own = [...SHAPE].flatMap(([key, schema]) => {
    const value = goal[key]
    const isEmpty = value === undefined || value === '' || (Array.isArray(value) && value.length === 0)
    return isEmpty || value === fieldInfo.get(schema)?.default || !isRead(key) ? [] : [[key, value] as const]
  })
  return Object.fromEntries([
    ...own,
    ...entriesOf(itemsOf(doc.goals)[index]).filter(([key]) => !SHAPE.has(key)),
  ])
}
