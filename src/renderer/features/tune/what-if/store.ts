import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import type { Path } from '../../../../core/problem'
import { valueAt } from '../../../../core/project/edits'
import type { Pair } from '../../../../core/boards/gear/detail'
import { requireKnob } from '../../../../core/tune/numbers/knob'
import { usualSpan } from '../../../../core/tune/numbers/span'
import type { Scope } from '../../../../core/tune/what-if/scope'
import { useRenames, withIdsNow } from '../../../composables/renames'
import { useProject } from '../../../stores/project'
import { useResults } from '../../../stores/results'
import { useView } from '../../../stores/view'
import { useHeldSpans } from '../numbers/held-spans'

/** What the what-if dialog is open on. */
export const useWhatIf = defineStore('whatIf', () => {
  const [project, results, view] = [useProject(), useResults(), useView()]
  const scope = shallowRef<Scope | null>(null)
  const spans = useHeldSpans()
  const tab = shallowRef<'plot' | 'ranking'>('plot')

  watch(
    () => project.session,
    () => (scope.value = null),
  )

  useRenames((idNow) => (scope.value &&= withIdsNow(scope.value, idNow)))

  /** The number's own weapon or enemy, in a tier where it fights; and the `chosen` matchup if that is one of them. */
  function scopeFor([list, index]: Path, wanted: number, chosen: Pair | null): Scope {
    const field = (key: string): unknown => valueAt(project.document, [list, index, key])
    const [weapon, enemy] = ['weapons', 'enemies'].map((side) => (list === side ? String(field('id')) : null))
    const tiers = results.working.plan
      .filter(
        ({ weapons, enemies }) =>
          (weapon === null || weapons.includes(weapon)) && (enemy === null || enemies.includes(enemy)),
      )
      .filter(
        ({ tier }) =>
          (list !== 'armor' && list !== 'ammo' && list !== 'tiers') || tier === (field('tier') ?? 1),
      )
      .map(({ tier }) => tier)
    const tier = tiers.includes(wanted) ? wanted : (tiers.at(0) ?? wanted)
    const isChosen =
      chosen?.tier === tier &&
      (weapon ?? chosen.weapon) === chosen.weapon &&
      (enemy ?? chosen.enemy) === chosen.enemy
    return { measure: 'win', ...(isChosen ? chosen : { tier, weapon, enemy }) }
  }

  function plot(path: Path): void {
    spans.value = [usualSpan(requireKnob(project.document, path))]
    tab.value = 'plot'
  }

  return {
    scope,
    spans,
    tab,
    plot,
    open(
      path: Path,
      { tier = view.tier, measure = 'win' }: Partial<Scope> = {},
      chosen: Pair | null = view.selected,
    ): void {
      plot(path)
      scope.value = { ...scopeFor(path, tier, chosen), measure }
    },
    /** Opens on the ranking of numbers for a matchup, a weapon or an enemy. */
    rank({ tier = view.tier, weapon = null, enemy = null }: Partial<Scope>): void {
      spans.value = []
      tab.value = 'ranking'
      scope.value = { tier, weapon, enemy, measure: 'win' }
    },
  }
})
