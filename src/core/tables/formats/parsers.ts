import type { Parser } from '../nested/game-folder'
import type { DataNode } from '../nested/tree'
import { parseCastleTree } from './castle-db'
import { parseResource } from './godot/resource'
import { parseJsonTree } from './json'
import type { NestedExtension } from './names'
import { parseTomlTree } from './toml'
import { parseUnityTree } from './unity'
import { parseXmlTree } from './xml'
import { parseYamlTree } from './yaml'

const parseJson: Parser<DataNode> = (origin) => parseJsonTree(origin)

export const PARSERS: Readonly<Record<NestedExtension, Parser<DataNode>>> = {
  json: parseJson,
  jsonc: parseJson,
  cdb: parseCastleTree,
  yaml: parseYamlTree,
  yml: parseYamlTree,
  toml: parseTomlTree,
  xml: parseXmlTree,
  tres: parseResource,
  asset: parseUnityTree,
}
