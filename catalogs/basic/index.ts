import {A2uiAudioPlayer} from '../../components/basic/audio-player/audio-player.js';
import {A2uiButton} from '../../components/basic/button/button.js';
import {A2uiCard} from '../../components/basic/card/card.js';
import {A2uiCheckBox} from '../../components/basic/check-box/check-box.js';
import {A2uiChoicePicker} from '../../components/basic/choice-picker/choice-picker.js';
import {A2uiColumn} from '../../components/basic/column/column.js';
import {A2uiDateTimeInput} from '../../components/basic/date-time-input/date-time-input.js';
import {A2uiDivider} from '../../components/basic/divider/divider.js';
import {A2uiIcon} from '../../components/basic/icon/icon.js';
import {A2uiImage} from '../../components/basic/image/image.js';
import {A2uiList} from '../../components/basic/list/list.js';
import {A2uiModal} from '../../components/basic/modal/modal.js';
import {A2uiRow} from '../../components/basic/row/row.js';
import {A2uiSlider} from '../../components/basic/slider/slider.js';
import {A2uiTabs} from '../../components/basic/tabs/tabs.js';
import {A2uiTextField} from '../../components/basic/text-field/text-field.js';
import {A2uiText} from '../../components/basic/text/text.js';
import {A2uiVideo} from '../../components/basic/video/video.js';
import {Catalog} from '../../src/catalog/catalog.js';
import {builtInElements} from '../../src/catalog/element-mapping.js';
import type {BasicTypes} from '../types.js';
import {headlessBasicCatalog} from './headless.js';

export const basicCatalog = new Catalog<BasicTypes>({
  extends: headlessBasicCatalog,
  elements: builtInElements({
    Text: A2uiText,
    Image: A2uiImage,
    Icon: A2uiIcon,
    Video: A2uiVideo,
    AudioPlayer: A2uiAudioPlayer,
    Row: A2uiRow,
    Column: A2uiColumn,
    List: A2uiList,
    Card: A2uiCard,
    Tabs: A2uiTabs,
    Modal: A2uiModal,
    Divider: A2uiDivider,
    Button: A2uiButton,
    TextField: A2uiTextField,
    CheckBox: A2uiCheckBox,
    ChoicePicker: A2uiChoicePicker,
    Slider: A2uiSlider,
    DateTimeInput: A2uiDateTimeInput,
  }),
});
