import { FileDown, FileOutput, FileUp } from '@lucide/vue'
import type { Action } from '../../plugins/types'
import { useProject } from '../../stores/project'
import { useTables } from './store'

export default function tableActions(): Action[] {
  const tables = useTables()
  const disabled = useProject().readOnly
  return [
    { id: 'import', title: 'Import a table…', icon: FileDown, disabled, run: () => tables.startImport() },
    {
      id: 'writeBack',
      title: 'Write back to imported files…',
      icon: FileUp,
      disabled,
      run: () => (tables.dialog = 'writeBack'),
    },
    {
      id: 'export',
      title: 'Export data or results…',
      icon: FileOutput,
      run: () => (tables.dialog = 'export'),
    },
  ]
}
