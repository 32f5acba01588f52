import {
  ArrowDownAZ,
  ArrowUpZA,
  ArrowDownToLine,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Eraser,
  EyeOff,
  Pencil,
  Trash2,
  Undo2,
} from '@lucide/vue'
import { holdsNumber } from '../../../../core/editing/column'
import { revertCells } from '../../../../core/editing/gestures'
import type { MenuEntry } from '../../../components/types'
import { numberMenuEntries } from '../../../stores/context-menu'
import { useProject } from '../../../stores/project'
import { useEditors } from '../store'
import type { GridCommands } from './grid-commands'
import type { GridModel } from './grid-model'

/** The context menu of the selection. */
export function gridMenu(grid: GridModel, commands: GridCommands): MenuEntry[] {
  const project = useProject()
  const { active } = grid.selection.value
  const { key, label, field } = grid.columns.value[active.column]
  const row = grid.rowView.order.value.at(active.row)
  const sheet = grid.sheet.value
  const disabled = project.readOnly || row === undefined
  const rows = grid.bounds.value.top === grid.bounds.value.bottom ? 'row' : 'rows'
  const copy = (withHeader: boolean) => (): Promise<void> =>
    navigator.clipboard.writeText(commands.copiedText(withHeader))
  const sort = (descending: boolean) => (): void => void (grid.rowView.sort.value = { key, descending })
  const range = grid.hold()
  const rename = (): void => void (useEditors().statToRename = label)
  const renaming = { label: `Rename ${label}…`, icon: Pencil, disabled: project.readOnly, run: rename }

  return [
    ...(field && holdsNumber(field.kind) && row !== undefined
      ? numberMenuEntries([sheet.list, row, ...field.path])
      : []),
    { label: 'Copy', icon: Copy, run: copy(false) },
    { label: 'Copy with headers', icon: Copy, run: copy(true) },
    {
      label: 'Paste',
      icon: ClipboardPaste,
      disabled: project.readOnly,
      run: async () => commands.paste(await navigator.clipboard.readText()),
    },
    { label: 'Fill down', icon: ArrowDownToLine, disabled, run: commands.fillDown },
    { label: 'Clear', icon: Eraser, disabled, run: commands.clear },
    {
      label: 'Revert to baseline',
      icon: Undo2,
      disabled,
      run: () => useEditors().apply((doc) => revertCells(doc, sheet, range(), project.baseline)),
    },
    { label: `Duplicate ${rows}`, icon: CopyPlus, disabled, run: commands.duplicate },
    { label: `Delete ${rows}`, icon: Trash2, disabled, run: commands.remove },
    { label: `Sort by ${label}, ascending`, icon: ArrowDownAZ, run: sort(false) },
    { label: `Sort by ${label}, descending`, icon: ArrowUpZA, run: sort(true) },
    ...(field?.path[0] === 'stats' && sheet.list !== 'skills' ? [renaming] : []),
    {
      label: `Hide ${label}`,
      icon: EyeOff,
      disabled: key === 'name',
      run: () => grid.layout.show(key, false),
    },
  ]
}
