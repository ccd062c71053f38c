export {agUi, type AgUiAgent, type AgUiOptions} from '../transports/ag-ui/ag-ui.js';
