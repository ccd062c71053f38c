import type {ReactNode} from 'react';
import {Link} from 'react-router';
import {useAccount} from './account';

export function Panel({title, children}: {title: string; children?: ReactNode}): ReactNode {
  const name = useAccount((account) => account.name);
  return (
    <section className="panel">
      <h2>
        {title} <small>Signed in as {name}</small>
      </h2>
      {children}
    </section>
  );
}

export function PageLink({text, to}: {text: string; to: string}): ReactNode {
  return <Link to={to}>{text}</Link>;
}
