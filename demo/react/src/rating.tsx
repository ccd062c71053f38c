import type {ReactNode} from 'react';
import styles from './rating.module.css';

interface Props {
  label: string;
  value?: number;
  disabled?: boolean;
  onChange(stars: number): void;
}

export function Rating({label, value = 0, disabled, onChange}: Props): ReactNode {
  return (
    <fieldset className={styles.rating} disabled={disabled}>
      <legend>{label}</legend>
      {[1, 2, 3, 4, 5].map((star) => (
        <button
          key={star}
          type="button"
          aria-label={`${star} of 5`}
          aria-pressed={star === value}
          onClick={() => onChange(star)}
        >
          {star <= value ? '★' : '☆'}
        </button>
      ))}
    </fieldset>
  );
}
