namespace Discade
{
    // Measures the firmware from one `measure` line to the next. Work is counted in instructions,
    // with the time of a busy wait as the instructions that it would take.
    public sealed class Meter
    {
        public Meter(Board board)
        {
            this.board = board;
            board.ChipReset += () =>
            {
                sampledAt.Clear();
                (sampled, bootTime, tickStart, rateSince, interruptDepth) = (0, null, null, null, 0);
            };
        }

        // Through every restart of the board. For an image that is not ours, sixtieths of a second.
        public long Ticks => board.Firmware.IsOurs ? ticks : board.Time.Now * TicksPerSecond / Units.Second;

        public bool HasBooted => bootTime != null || !board.Firmware.IsOurs;

        // Call once a millisecond.
        public void Look()
        {
            var (firmware, now) = (board.Firmware, board.Time.Now);
            while(sampled < firmware.Sampled)
            {
                sampledAt.Enqueue((++sampled, now));
                ticks++;
                CheckTickRate();
            }
            while(sampledAt.Count > 0 && sampledAt.Peek().Tick <= firmware.Shown)
            {
                worstDelay = Math.Max(worstDelay, now + board.Screen.ScanTime - sampledAt.Dequeue().Time);
            }
            if(bootTime == null && firmware.Shown > 0)
            {
                bootTime = now - board.ResetAt;
                board.CheckCoreRunning();
                board.CheckRunning();
            }
        }

        // The figures since the last call, as name=value. The first call only starts the counting.
        public string Report()
        {
            if(!hooked)
            {
                Hook();
            }
            var capacity = (board.Time.Now - since) / (double)Units.Us * board.Cpu.PerformanceInMips;
            var worked = Math.Max(Work - workAtStart, 1.0);
            (string Name, double Value)[] figures =
            {
                ("ticks", Ticks - ticksAtStart),
                ("worst_tick", worstTick),
                ("worst_tick_number", worstTickNumber),
                ("worst_tick_ms", worstTickAt / Units.Ms),
                ("worst_slice", worstSlice),
                ("worst_slice_ms", worstSliceTime / (double)Units.Ms),
                ("scan_ms", board.Screen.ScanTime / (double)Units.Ms),
                ("worst_frame_bytes", worstBytes),
                ("panel_bytes", board.Screen.BytesSent - bytesAtStart),
                ("worst_delay_ms", worstDelay / (double)Units.Ms),
                ("thought", thought),
                ("thought_in_all", thoughtInAll),
                ("work_while_thinking", workWhileThinking),
                ("asleep_percent", 100 - 100 * worked / Math.Max(capacity, 1)),
                ("boot_ms", bootTime / Units.Ms ?? 0),
                ("image_bytes", board.Firmware.ImageBytes),
                ("erases", board.Saves.Erases),
            };
            (since, workAtStart, ticksAtStart, bytesAtStart) = (board.Time.Now, Work, Ticks, board.Screen.BytesSent);
            (worstTick, worstBytes, worstDelay, thought, workWhileThinking) = (0, 0, 0, 0, 0);
            (thoughtInAll, worstSlice, worstSliceTime) = (0, 0, 0);
            return string.Join(" ", figures.Select(f => FormattableString.Invariant($"{f.Name}={f.Value:0.#}")));
        }

        // Writes a Trace of the tick that a report of the same run gave as its worst_tick_number.
        public void TraceTick(long number, string path) => (tracedTick, tracePath) = (number, path);

        private long Work => (long)board.Cpu.ExecutedInstructions +
            board.Time.PollingTime / Units.Us * board.Cpu.PerformanceInMips;

        private void CheckTickRate()
        {
            if(sampled % TicksPerSecond != 0)
            {
                return;
            }
            // Ticks are lost while flash holds the processor up.
            if(rateSince != null && board.Time.StalledTime == stalledAtRateCheck)
            {
                board.RequireRate("the tick rate",
                    TicksPerSecond * Units.Second / (double)(board.Time.Now - rateSince), TicksPerSecond, 0.02);
            }
            (rateSince, stalledAtRateCheck) = (board.Time.Now, board.Time.StalledTime);
        }

        // A tick is all the work from one update to the next, but for thinking and the shell.
        private void Hook()
        {
            hooked = true;
            var calls = new Calls(board);
            long start = 0, startedAt = 0, polledAtStart = 0;
            void Begin() => (start, startedAt, polledAtStart, aside) =
                (Work - interruptWork, board.Time.Now, board.Time.PollingTime, true);
            long Spent()
            {
                aside = false;
                polledBeforeTrace += board.Time.PollingTime - polledAtStart;
                return Work - interruptWork - start;
            }
            calls.Follow("console_update", EndTick, _ => { });
            calls.Follow("shell_receive", Begin, _ => shellInTick += Spent());
            calls.Follow("console_think", Begin, hadWork =>
            {
                var slice = Spent();
                worstSlice = Math.Max(worstSlice, slice);
                worstSliceTime = Math.Max(worstSliceTime, board.Time.Now - startedAt);
                thoughtInTick += hadWork != 0 ? slice : 0;
                idledInTick |= hadWork == 0;
            });
            board.Cpu.AddHookAtInterruptBegin(_ =>
            {
                interruptStart = interruptDepth++ == 0 ? Work : interruptStart;
                trace?.Write("E");
            });
            board.Cpu.AddHookAtInterruptEnd(_ =>
            {
                interruptWork += interruptDepth == 1 ? Work - interruptStart : 0;
                interruptDepth = Math.Max(interruptDepth - 1, 0);
            });
        }

        private void EndTick()
        {
            if(tickStart != null)
            {
                var work = Work - tickStart.Value - shellInTick;
                if(work - thoughtInTick > worstTick)
                {
                    (worstTick, worstTickNumber, worstTickAt) = (work - thoughtInTick, tickNumber, board.Time.Now);
                }
                worstBytes = Math.Max(worstBytes, board.Screen.BytesSent - bytesAtTick);
                thoughtInAll += thoughtInTick;
                // The computer is thinking in a tick if it never runs out of things to think about.
                if(thoughtInTick > 0 && !idledInTick)
                {
                    (thought, workWhileThinking) = (thought + thoughtInTick, workWhileThinking + work);
                }
            }
            (tickStart, bytesAtTick) = (Work, board.Screen.BytesSent);
            (thoughtInTick, shellInTick, idledInTick) = (0, 0, false);
            trace?.End(board.Time.PollingTime - polledBeforeTrace);
            trace = ++tickNumber == tracedTick ? new Trace(board, tracePath, () => !aside || interruptDepth > 0) : null;
            polledBeforeTrace = board.Time.PollingTime;
        }

        private const int TicksPerSecond = 60;

        private readonly Board board;
        private readonly Queue<(uint Tick, long Time)> sampledAt = new();
        private uint sampled;
        private long? bootTime, rateSince, tickStart;
        private long ticks, stalledAtRateCheck;
        private bool hooked, idledInTick;
        private long since, workAtStart, ticksAtStart, bytesAtStart;
        private long worstTick, worstBytes, worstDelay, thought, thoughtInAll, workWhileThinking;
        private long bytesAtTick, thoughtInTick, shellInTick;
        private long interruptStart, interruptWork;
        private int interruptDepth;
        private long tickNumber, worstTickNumber, worstTickAt, worstSlice, worstSliceTime;
        private long tracedTick, polledBeforeTrace;
        private bool aside; // while the firmware thinks or serves its shell
        private string tracePath;
        private Trace trace;
    }
}
