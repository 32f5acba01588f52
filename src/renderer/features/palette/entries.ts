import {
  Boxes,
  ChevronRight,
  Droplet,
  Grid3x3,
  Layers,
  Mountain,
  Route,
  Shield,
  Skull,
  Sparkles,
  Spline,
  Sword,
  Swords,
  Target,
  User,
  Users,
  Zap,
} from '@lucide/vue'
import type { Component } from 'vue'
import { boardName } from '../../../core/boards/offered'
import { LISTS, type ListName } from '../../../core/project/lists'
import { capitalized } from '../../../core/wording/capitals'
import { availableActions } from '../../plugins/actions'
import { useProject } from '../../stores/project'
import { useView } from '../../stores/view'
import type { Findable } from './ranking'

export interface PaletteEntry extends Findable {
  readonly key: string
  readonly icon: Component
  /** What sort of item it is. Actions have none. */
  readonly kind?: string
  readonly shortcut?: string
  run(): unknown
}

/** In the order that the palette offers them. */
const ICONS: Readonly<Record<Exclude<ListName, 'tiers'>, Component>> = {
  weapons: Sword,
  heroes: User,
  enemies: Skull,
  parties: Users,
  encounters: Swords,
  gauntlets: Route,
  skills: Zap,
  statuses: Droplet,
  armor: Shield,
  ammo: Target,
  perks: Sparkles,
  terrains: Mountain,
  weaponClasses: Boxes,
  armorClasses: Boxes,
  curves: Spline,
}

export function actionEntries(): PaletteEntry[] {
  const isScreen = ({ id }: { id: string }): number => Number(id.startsWith('screen:'))
  return availableActions()
    .filter(({ unlisted }) => !unlisted)
    .sort((a, b) => isScreen(b) - isScreen(a))
    .map((action) => ({ ...action, key: action.id, icon: action.icon ?? ChevronRight }))
}

export function itemEntries(): PaletteEntry[] {
  const [project, view] = [useProject(), useView()]
  const rows = Object.entries(ICONS).flatMap(([list, icon]) => {
    const kind = capitalized(LISTS[list as ListName].singular)
    return [...project.rows(list).values()].map(({ id, name, tags, tier, class: itsClass }) => ({
      key: `${list} ${id}`,
      title: name,
      keywords: [id, kind, itsClass ?? '', ...tags].join(' '),
      kind: tier === null || tier === 'all' ? kind : `${kind}, tier ${tier}`,
      icon,
      run: () => view.revealRow(list, id),
    }))
  })
  const tiers = view.plan.map(({ tier, name }) => ({
    key: `tier ${tier}`,
    title: name,
    keywords: `tier ${tier}`,
    kind: 'Tier',
    icon: Layers,
    run: () => (view.tier = tier),
  }))
  const boards = view.boards.map((board) => ({
    key: `board ${board}`,
    title: boardName(board),
    keywords: 'heatmap battles',
    kind: 'Heatmap',
    icon: Grid3x3,
    run(): void {
      view.board = board
      view.screen = 'heatmap'
    },
  }))
  return [...rows, ...tiers, ...(boards.length > 1 ? boards : [])]
}
