/** Takes a comparison's changes back in the working data, which need not be one of its two versions. */
import { InputError } from '../problem'
import type { Change, ProjectDocument } from '../project/document'
import { isListName } from '../project/fields'
import { usesOf } from '../project/references'
import { alignIds } from './align'
import { isDefinition, moveTo } from './apply'
import { diffDocuments, type DataChange, type Diff } from './diff'
import { canonical } from './differences'

/** What differs between the earlier version and the working data, and which of that each change stands for. */
export class Reverter {
  private readonly diff: Diff
  private readonly byKey: ReadonlyMap<string, DataChange>
  private readonly laterIds: ReadonlyMap<string, string>

  /** `earlier` is the comparison's earlier version in its own ids. */
  constructor(earlier: ProjectDocument, comparison: Diff, working: ProjectDocument) {
    this.diff = working === comparison.after ? comparison : diffDocuments(earlier, working)
    this.byKey = new Map(this.diff.changes.map((change) => [change.key, change]))
    const { renames } = alignIds(comparison.after, working)
    this.laterIds = new Map(renames.map(({ list, from, to }) => [JSON.stringify([list, from]), to]))
  }

  /** Undefined where the working data is already as it was, or no longer has the row. */
  counterpart({ address, list, id }: DataChange): DataChange | undefined {
    const laterId = this.laterIds.get(JSON.stringify([list, id]))
    const row = address[1]
    const moved = laterId && typeof row === 'object' ? address.with(1, { ...row, id: laterId }) : address
    return this.byKey.get(JSON.stringify(moved))
  }

  /** Brings back any deleted perk, curve, terrain or constant that the restored values name. */
  edits(change: DataChange): Change[] {
    const own = this.counterpart(change)
    if (!own) return []
    this.refuseIfNeeded(own)
    const restored = [own]
    const gone = new Set(
      this.diff.changes.filter((one) => one !== own && isDefinition(one) && one.after === null),
    )
    for (const { before, address } of restored) {
      const words = new Set(
        canonical([before, address.filter((step) => typeof step === 'string')]).match(/[\p{L}\p{N}_]+/gu),
      )
      for (const definition of gone) {
        const name = definition.id ?? (definition.address[2] as string)
        const isNamed = words.has(name) || canonical(before).includes(JSON.stringify(name))
        if (isNamed && gone.delete(definition)) restored.push(definition)
      }
    }
    return moveTo(this.diff.after, this.diff, 'before', restored).edits
  }

  private refuseIfNeeded(change: DataChange): void {
    const { kind, list, id, name, field } = change
    if (kind !== 'added' || field !== null || id === null || !isListName(list)) return
    const users = isDefinition(change) || list === 'tiers' ? usesOf(this.diff.after, list, id) : []
    if (users.length === 0) return
    const names = [...new Set(users.map((use) => use.id ?? use.list))].slice(0, 3).join(', ')
    throw new InputError(`${name} is still used by ${names}. Revert or change those first.`)
  }
}
