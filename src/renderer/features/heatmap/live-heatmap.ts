import { computed, type ComputedRef, type Ref } from 'vue'
import { meanOfKnown } from '../../../core/arithmetic'
import type { Labelled } from '../../../core/charts/chart'
import { formatMeasure } from '../../../core/wording/numbers'
import { measureInfo } from '../../../core/measures'
import { heatmapScale, cellText, valueLabel } from '../../../core/charts/heatmap-data'
import type { Detail, HeatmapCell, HeatmapData } from '../../../core/charts/heatmap-data'
import type { Pair } from '../../../core/boards/gear/detail'
import { BASELINE, WORKING } from '../../../ipc/schemas'
import { cellId } from '../../../core/boards/cell'
import { plugins } from '../../plugins/registry'
import { useProject } from '../../stores/project'
import { useResults } from '../../stores/results'
import { earlierId } from '../../stores/row-index'
import { useView, type CellFight } from '../../stores/view'
import { inOrder, searchAxes } from './arrange'
import { describeGear } from './gear-choices'
import { useSideCells } from './live-cells'
import { winWith } from './measured-tier'
import { readingDetails, shiftCell, valueCell } from './readings'
import type { HeatmapFilters, HeatmapSettings } from './settings'
import type { TierGear } from './tier-gear'

export interface LiveHeatmap {
  readonly data: ComputedRef<HeatmapData>
  /** True while any cell is missing or out of date. */
  readonly solving: ComputedRef<boolean>
  fightAt(row: string, enemy: string): CellFight
}

type Cells = ReadonlyMap<string, ReadonlyMap<string, HeatmapCell>>

const passes = (wanted: readonly string[], has: readonly (string | null)[]): boolean =>
  wanted.length === 0 || wanted.some((one) => has.includes(one))

/** The heatmap of the tier on screen, as the settings and filters have it. */
export function useLiveHeatmap(
  settings: Readonly<Ref<HeatmapSettings>>,
  filters: Readonly<Ref<HeatmapFilters>>,
  gear: Readonly<Ref<TierGear>>,
): LiveHeatmap {
  const [project, results, view] = [useProject(), useResults(), useView()]

  function itemsOf(
    list: string,
    ids: readonly string[],
    classes: readonly string[],
    tags: readonly string[],
  ): Labelled[] {
    const rows = project.rows(list)
    return ids
      .filter(
        (id) => passes(classes, [rows.get(id)?.class ?? null]) && passes(tags, rows.get(id)?.tags ?? []),
      )
      .map((id) => ({ id, name: rows.get(id)?.name ?? id }))
  }
  const weapons = computed(() =>
    itemsOf('weapons', view.tierPlan?.weapons ?? [], filters.value.classes, filters.value.weaponTags),
  )
  const axes = computed(() => {
    const rows =
      settings.value.rows === 'weapons'
        ? weapons.value
        : itemsOf('armorClasses', gear.value.armorClasses, [], [])
    const columns = itemsOf('enemies', view.tierPlan?.enemies ?? [], [], filters.value.enemyTags)
    return searchAxes(filters.value.search, [weapons.value.length > 0 ? rows : [], columns])
  })

  const scope = computed(() => ({
    tier: view.tier,
    weapons: weapons.value.map(({ id }) => id),
    armorClasses: gear.value.armorClasses,
  }))
  const now = useSideCells(settings, () => ({
    ...scope.value,
    source: WORKING,
    sweep: results.working,
    idOf: (_list, id) => id,
  }))
  const before = useSideCells(settings, () => {
    if (!settings.value.shift) return null
    const { document, baseline } = project
    return {
      ...scope.value,
      source: BASELINE,
      sweep: results.baseline,
      idOf: (list, id) => earlierId(document, baseline, list, id),
    }
  })

  const cells = computed<Cells>(() => {
    const [rows, columns] = axes.value
    const [working, baseline] = [now.value!, before.value]
    const baselinePlanned = baseline && results.baseline.plan.length > 0
    const cellAt = (row: string, enemy: string): HeatmapCell => {
      const reading = working.read(row, enemy)
      if (!baseline) return valueCell(reading)
      return baselinePlanned ? shiftCell(reading, baseline.read(row, enemy)) : { value: null, state: 'stale' }
    }
    return new Map(rows.map((row) => [row.id, new Map(columns.map(({ id }) => [id, cellAt(row.id, id)]))]))
  })
  const allCells = computed(() => [...cells.value.values()].flatMap((row) => [...row.values()]))
  const solving = computed(() => allCells.value.some(({ state }) => state === 'stale'))
  /** What the order goes by. It waits for the last cell, so that rows do not jump about while results stream in. */
  const settledCells = computed<Cells>((previous) => (solving.value ? (previous ?? new Map()) : cells.value))

  const ordered = computed(() => {
    const [rows, columns] = axes.value
    const settled = settledCells.value
    const at = (row: string, column: string): number | null => settled.get(row)?.get(column)?.value ?? null
    const { rowOrder, columnOrder } = settings.value
    return {
      rows: inOrder(rows, columns, rowOrder, at),
      columns: inOrder(columns, rows, columnOrder, (column, row) => at(row, column)),
    }
  })

  const pairAt = (row: string, enemy: string): Pair => ({
    tier: view.tier,
    weapon: now.value!.weaponOf(row, enemy),
    enemy,
  })

  function details(row: string, enemy: string): Detail[] {
    const { measure, rows, weapon } = settings.value
    const lines = readingDetails(
      measure,
      now.value!.read(row, enemy),
      before.value?.read(row, enemy) ?? null,
      project.nameOf,
    )
    if (rows === 'weapons' || weapon !== 'best') return lines
    return [['Best weapon', project.nameOf('weapons', pairAt(row, enemy).weapon)], ...lines]
  }

  const data = computed<HeatmapData>(() => {
    const { measure, shift, rows } = settings.value
    const [units, tier, grid] = [{ measure, shift }, view.tier, cells.value]
    const rowTitle = rows === 'weapons' ? 'Weapon' : 'Armor class'
    const averageOf = (row: string): string => {
      const value = meanOfKnown([...grid.get(row)!.values()].map((cell) => cell.value))
      return cellText(units, { value }, 0)
    }
    const markers = plugins.cellMarkers.flatMap((source) => source() ?? [])
    const markOf = (weapon: string, enemy: string): string =>
      markers.flatMap((marker) => marker({ tier, weapon, enemy }) ?? []).join('\n')
    return {
      ...units,
      title: `${valueLabel(units)} by ${rowTitle.toLowerCase()} and enemy`,
      subtitle: [project.name, view.tierPlan?.name, describeGear(settings.value, project.nameOf)].join(' · '),
      rowTitle,
      rows: ordered.value.rows,
      columns: ordered.value.columns,
      scale: heatmapScale(
        units,
        allCells.value.map(({ value }) => value).filter((value) => value !== null),
      ),
      cell(row: string, column: string): HeatmapCell {
        const cell = grid.get(row)?.get(column) ?? { value: null }
        const mark = rows === 'weapons' && markOf(row, column)
        return mark ? { ...cell, mark } : cell
      },
      averageOf,
      details,
    }
  })

  function armorIn(pair: Pair, row: string): readonly string[] | null {
    const { rows, armor } = settings.value
    const choice = rows === 'weapons' ? armor : ({ kind: 'class', armorClass: row } as const)
    if (choice.kind === 'pieces') return choice.armor
    const result = choice.kind === 'best' ? undefined : results.working.pairs.get(cellId(pair))
    return (result && winWith(result, choice)?.armor) ?? null
  }

  function averageAt(row: string, enemy: string): CellFight['average'] {
    const { rows, armor, weapon, measure } = settings.value
    if (rows === 'weapons' ? armor.kind !== 'average' : weapon !== 'average') return null
    const reading = now.value!.read(row, enemy)
    return {
      title: `${project.nameOf(rows, row)} against ${project.nameOf('enemies', enemy)}`,
      label: `${measureInfo(measure).label}, averaged over ${rows === 'weapons' ? 'all armor' : 'the weapons'}`,
      text: reading.measure && !reading.stale ? formatMeasure(measure, reading.measure.value) : '…',
    }
  }

  function fightAt(row: string, enemy: string): CellFight {
    const pair = pairAt(row, enemy)
    return { pair, armor: armorIn(pair, row), average: averageAt(row, enemy) }
  }

  return { data, solving, fightAt }
}
