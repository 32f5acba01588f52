import { FilePlus2, FolderOpen, Keyboard, Monitor, Moon, Settings, Sun } from '@lucide/vue'
import { call } from '../../ipc/client'
import { openProject } from '../../ipc/commands/project'
import { panelsInUse } from '../plugins/panels'
import { plugins } from '../plugins/registry'
import type { Action } from '../plugins/types'
import { useDialogs } from '../stores/dialogs'
import { usePreferences } from '../stores/preferences'
import { useView } from '../stores/view'

const THEMES = [
  { theme: 'system', title: 'Follow the system’s theme', icon: Monitor },
  { theme: 'light', title: 'Use the light theme', icon: Sun },
  { theme: 'dark', title: 'Use the dark theme', icon: Moon },
] as const

function navigation(): Action[] {
  const view = useView()
  const screens = plugins.screens.map(({ id, title, icon }, index) => ({
    id: `screen:${id}`,
    title: `Go to ${title}`,
    icon,
    shortcut: index < 9 ? `Mod+${index + 1}` : undefined,
    run: () => (view.screen = id),
  }))
  const panels = panelsInUse().map(({ id, title, icon }) => ({
    id: `panel:${id}`,
    title: `Show ${title} beside the heatmap`,
    icon,
    run: () => Object.assign(view, { screen: 'heatmap', panel: id }),
  }))
  return [...screens, ...panels]
}

function everywhere(): Action[] {
  const [dialogs, preferences] = [useDialogs(), usePreferences()]
  const opener = (name: typeof dialogs.current) => (): void => void (dialogs.current = name)
  return [
    {
      id: 'commandPalette',
      title: 'Search items and commands',
      shortcut: 'Mod+K',
      unlisted: true,
      run: opener('palette'),
    },
    {
      id: 'newProject',
      title: 'New project…',
      icon: FilePlus2,
      shortcut: 'Mod+N',
      run: opener('newProject'),
    },
    {
      id: 'open',
      title: 'Open a project…',
      icon: FolderOpen,
      shortcut: 'Mod+O',
      run: () => call(openProject, {}),
    },
    {
      id: 'preferences',
      title: 'Preferences…',
      icon: Settings,
      shortcut: 'Mod+,',
      run: opener('preferences'),
    },
    {
      id: 'shortcuts',
      title: 'Keyboard shortcuts',
      icon: Keyboard,
      shortcut: 'Mod+/',
      run: opener('shortcuts'),
    },
    ...THEMES.map(({ theme, ...look }) => ({
      ...look,
      id: `theme:${theme}`,
      disabled: preferences.current.theme === theme,
      run: () => preferences.change({ theme }),
    })),
  ]
}

export default function shellActions(): Action[] {
  return [...navigation(), ...everywhere().map((action) => ({ ...action, withoutProject: true }))]
}
