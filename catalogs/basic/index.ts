import {Catalog} from '../../src/catalog/catalog.js';
import {A2uiAudioPlayer} from '../../components/audio-player/audio-player.js';
import {A2uiButton} from '../../components/button/button.js';
import {A2uiCard} from '../../components/card/card.js';
import {A2uiCheckBox} from '../../components/check-box/check-box.js';
import {A2uiChoicePicker} from '../../components/choice-picker/choice-picker.js';
import {A2uiColumn} from '../../components/column/column.js';
import {A2uiDateTimeInput} from '../../components/date-time-input/date-time-input.js';
import {A2uiDivider} from '../../components/divider/divider.js';
import {A2uiImage} from '../../components/image/image.js';
import {A2uiList} from '../../components/list/list.js';
import {A2uiRow} from '../../components/row/row.js';
import {A2uiSlider} from '../../components/slider/slider.js';
import {A2uiTabs} from '../../components/tabs/tabs.js';
import {A2uiText} from '../../components/text/text.js';
import {A2uiTextField} from '../../components/text-field/text-field.js';
import {A2uiVideo} from '../../components/video/video.js';
// Last, because gzip finds the icons' names again in the schema only if that follows closely.
import {A2uiIcon} from '../../components/icon/icon.js';
import {A2uiModal} from '../../components/modal/modal.js';
import {headlessBasicCatalog} from './headless.js';

export const basicCatalog = new Catalog({
  extends: headlessBasicCatalog,
  elements: {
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
  },
});
