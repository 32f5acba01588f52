import { app, Menu, shell, type MenuItemConstructorOptions as Item } from 'electron'
import { menuChosen, type MenuAction } from '../ipc/commands/app'
import type { HelpTopic } from '../ipc/commands/help'
import { listExamples } from '../storage/examples'
import { askForFile } from './dialogs'
import { saveWithDrafts } from './drafts'
import { showHelp } from './help-window'
import { closeProject, openExample, openProject, saveAs } from './projects'
import { titleOf, type Workbench } from './workbench'

const IS_MAC = process.platform === 'darwin'
const SEPARATOR: Item = { type: 'separator' }
const THEMES = { system: 'Follow the System', light: 'Light', dark: 'Dark' } as const

/** A single `&` would mark the next letter as the item's key. */
function literal(text: string): string {
  return (text.length > 60 ? `${text.slice(0, 59)}…` : text).replaceAll('&', '&&')
}

class Menus {
  private readonly isOpen: boolean
  private readonly isEditable: boolean

  constructor(private readonly workbench: Workbench) {
    this.isOpen = workbench.session !== null
    this.isEditable = this.isOpen && !workbench.session?.viewed
  }

  template(): Item[] {
    return [
      ...(IS_MAC ? [{ role: 'appMenu' } as const] : []),
      { label: '&File', submenu: this.file() },
      { label: '&Edit', submenu: this.edit() },
      { label: '&View', submenu: this.view() },
      ...(IS_MAC ? [{ role: 'windowMenu' } as const] : []),
      { label: '&Help', submenu: this.help() },
    ]
  }

  /** An item that the window carries out. */
  private sent(id: MenuAction, label: string, accelerator?: string, enabled: boolean = true): Item {
    return { id, label, accelerator, enabled, click: () => this.workbench.emit(menuChosen, id) }
  }

  /** An item that is carried out here. */
  private done(item: Item, act: (workbench: Workbench) => Promise<unknown>): Item {
    const { workbench } = this
    return {
      ...item,
      click: () => void act(workbench).catch(workbench.report),
    }
  }

  private file(): Item[] {
    const { isOpen: enabled, isEditable } = this
    const recent = this.workbench.settings.recent.map(({ name, path }) =>
      this.done({ label: literal(name), sublabel: path, toolTip: path }, (it) => openProject(it, path)),
    )
    const examples = listExamples().map(({ name, title }) =>
      this.done({ id: `example:${name}`, label: literal(title) }, (it) => openExample(it, name)),
    )
    return [
      this.sent('newProject', 'New Project…', 'CmdOrCtrl+N'),
      this.done({ id: 'open', label: 'Open Folder…', accelerator: 'CmdOrCtrl+O' }, (it) => openProject(it)),
      this.done({ id: 'openFile', label: 'Open File…', accelerator: 'CmdOrCtrl+Shift+O' }, async (it) => {
        const file = await askForFile(it.window, {
          filters: [{ name: 'Project or snapshot', extensions: ['json'] }],
        })
        if (file !== null) await openProject(it, file)
      }),
      this.sent('openGame', 'Open a Game…'),
      { label: 'Open Recent', enabled: recent.length > 0, submenu: recent },
      { label: 'Open Example', submenu: examples },
      SEPARATOR,
      this.done({ id: 'save', label: 'Save', accelerator: 'CmdOrCtrl+S', enabled }, saveWithDrafts),
      this.done({ id: 'saveAs', label: 'Save As…', accelerator: 'CmdOrCtrl+Shift+S', enabled }, saveAs),
      this.sent('takeSnapshot', 'Take Snapshot…', undefined, isEditable),
      SEPARATOR,
      this.sent('import', 'Import…', 'CmdOrCtrl+I', isEditable),
      this.sent('export', 'Export…', 'CmdOrCtrl+E', enabled),
      this.sent('writeBack', 'Write Back…', undefined, isEditable),
      SEPARATOR,
      { label: 'Show in Folder', enabled, click: () => shell.showItemInFolder(this.workbench.project.file) },
      this.done({ id: 'close', label: 'Close Project', accelerator: 'CmdOrCtrl+W', enabled }, closeProject),
      ...(IS_MAC ? [] : [{ role: 'quit' } as const]),
    ]
  }

  /** Undo and Redo stay enabled, since they also serve the text that is being typed. */
  private edit(): Item[] {
    const { undoLabel, redoLabel } = this.workbench.session?.status ?? {}
    return [
      this.sent('undo', undoLabel ? `Undo ${literal(undoLabel)}` : 'Undo', 'CmdOrCtrl+Z'),
      this.sent('redo', redoLabel ? `Redo ${literal(redoLabel)}` : 'Redo', 'CmdOrCtrl+Shift+Z'),
      SEPARATOR,
      { role: 'cut' },
      { role: 'copy' },
      { role: 'paste' },
      { role: 'selectAll' },
      SEPARATOR,
      this.sent('preferences', 'Preferences…', 'CmdOrCtrl+,'),
    ]
  }

  private view(): Item[] {
    const { workbench } = this
    const screens = workbench.screens.map(({ id, label }, index) =>
      this.sent(
        `screen:${id}`,
        literal(label),
        index < 9 ? `CmdOrCtrl+${index + 1}` : undefined,
        this.isOpen,
      ),
    )
    const themes = (['system', 'light', 'dark'] as const).map((theme): Item => ({
      id: `theme:${theme}`,
      type: 'radio',
      label: THEMES[theme],
      checked: workbench.settings.preferences.theme === theme,
      click: () => workbench.setPreferences({ theme }),
    }))
    return [
      this.sent('commandPalette', 'Find Anything…', 'CmdOrCtrl+K'),
      SEPARATOR,
      ...screens,
      SEPARATOR,
      { label: 'Theme', submenu: themes },
      { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
      { role: 'zoomOut' },
      { role: 'resetZoom' },
      { role: 'togglefullscreen' },
      ...(app.isPackaged ? [] : [SEPARATOR, { role: 'toggleDevTools' } as const]),
    ]
  }

  private help(): Item[] {
    const page = (topic: HelpTopic, label: string): Item => ({
      id: `help:${topic}`,
      label,
      click: () => showHelp(this.workbench.window, topic),
    })
    return [
      this.sent('help', 'Help for This Screen', 'F1'),
      page('contents', 'Manual'),
      page('tutorial', 'Tutorial: A Duel Game'),
      page('partyTutorial', 'Tutorial: A Party Game'),
      SEPARATOR,
      page('start', 'Get Your Game In'),
      page('find', 'Find What Is Off'),
      page('why', 'Ask Why'),
      page('tune', 'Tune'),
      page('compare', 'Compare Two Versions'),
      page('publish', 'Publish'),
      page('ci', 'Check in CI'),
      SEPARATOR,
      this.sent('shortcuts', 'Keyboard Shortcuts', 'CmdOrCtrl+/'),
      { role: 'about' },
    ]
  }
}

/** Keeps the menus and the window's title in step with the workbench. */
export function followWithMenus(workbench: Workbench): void {
  let shown = ''
  const refresh = (): void => {
    const { window, session } = workbench
    if (window.isDestroyed()) return
    const project = session ? `${titleOf(session.project.document, session.project.folder)} – ` : ''
    window.setTitle(`${project}Counterweight`)
    const template = new Menus(workbench).template()
    const looks = JSON.stringify(template)
    if (looks !== shown) Menu.setApplicationMenu(Menu.buildFromTemplate(template))
    shown = looks
  }
  // Building a native menu takes a moment, which should not stand between an edit and its results.
  let timer: NodeJS.Timeout | undefined
  workbench.changes.on('change', () => {
    clearTimeout(timer)
    timer = setTimeout(refresh, 150)
  })
  refresh()
}
