import { open } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { InputError } from '../core/problem'
import { kindOf } from './files'

/** What Windows answers for a file that another program holds open. */
const HELD = ['EBUSY', 'EPERM']

/** A spreadsheet that has the file open would undo our change with its next save. */
export async function refuseOpenInSpreadsheet(file: string): Promise<void> {
  const name = basename(file)
  for (const marker of [`~$${name}`, `.~lock.${name}#`]) {
    if (!(await kindOf(join(dirname(file), marker)))) continue
    throw new InputError(
      `${file} is open in a spreadsheet. Close it in Excel first, or in LibreOffice. If nobody has it open, delete ${marker} beside it.`,
    )
  }
  try {
    await (await open(file, 'r+')).close()
  } catch (error) {
    if (!HELD.includes((error as NodeJS.ErrnoException).code ?? '')) return
    throw new InputError(
      `${file} is open in another program. Close it in Excel first, or wherever it is open.`,
    )
  }
}
