import { type ReactNode, useEffect } from 'react';
import { Playtest } from '../playtest/playtest.tsx';
import { StoryTests } from '../playtest/story-tests.tsx';
import { prove, SECONDS, useCheckup } from './checkup.ts';
import { Findings } from './findings.tsx';
import { Verdict } from './verdict.tsx';
import './health.css';

export function Health(): ReactNode {
  const checkup = useCheckup((status) => status.checkup);
  useEffect(() => {
    if (useCheckup.getState().progress === undefined) void prove(SECONDS.usual);
  }, []);
  return (
    <div className="health">
      <Verdict />
      {checkup && 'findings' in checkup && <Findings {...checkup} />}
      <Playtest />
      <StoryTests />
    </div>
  );
}
