import {DataIndex} from '../../lint/survey/data-index.js';
import {Survey, type SurveyOptions} from '../../lint/survey/survey.js';
import type {JsonObject} from '../../util/json.js';
import type {Compilation} from '../compile/compilation.js';
import type {Place} from '../syntax/nodes.js';

interface CompiledSurface extends Pick<SurveyOptions, 'planOf'> {
  readonly compilation: Compilation;
  readonly data: JsonObject;
  /** Where a fault of the whole surface is reported. */
  readonly at: Place;
}

/** Surveys a surface that is being compiled, at the cost of its compilation. */
export function surveyOf(rootId: string, {compilation, data, at, planOf}: CompiledSurface): Survey {
  const {catalog, template, syntax, isV1} = compilation.target;
  const survey = new Survey({
    catalog,
    template,
    syntax,
    hasVerdicts: isV1,
    data: new DataIndex(data),
    planOf,
    spend: (steps) => compilation.spend(at, steps),
  });
  Array.from(survey.walkFrom(rootId));
  return survey;
}
