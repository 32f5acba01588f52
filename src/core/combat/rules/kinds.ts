export * from '../../../../assembly/battle/kinds'
