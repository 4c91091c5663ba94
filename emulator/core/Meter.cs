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
                (sampled, bootTime, tickStart, rateSince) = (0, null, null, null);
            };
        }

        // Through every restart of the board.
        public long Ticks { get; private set; }

        public bool HasBooted => bootTime != null;

        // Call once a millisecond.
        public void Look()
        {
            var (firmware, now) = (board.Firmware, board.Time.Now);
            while(sampled < firmware.Sampled)
            {
                sampledAt.Enqueue((++sampled, now));
                Ticks++;
                CheckTickRate();
            }
            while(sampledAt.Count > 0 && sampledAt.Peek().Tick <= firmware.Shown)
            {
                worstDelay = Math.Max(worstDelay, now - sampledAt.Dequeue().Time);
            }
            if(bootTime == null && firmware.Shown > 0)
            {
                bootTime = now - board.ResetAt;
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
                ("worst_frame_bytes", worstBytes),
                ("panel_bytes", board.Screen.BytesSent - bytesAtStart),
                ("worst_delay_ms", worstDelay / Units.Ms),
                ("thinking_percent", 100 * thought / worked),
                ("asleep_percent", 100 - 100 * worked / Math.Max(capacity, 1)),
                ("boot_ms", bootTime / Units.Ms ?? 0),
                ("image_bytes", board.Firmware.ImageBytes),
                ("erases", board.Saves.Erases),
            };
            (since, workAtStart, ticksAtStart, bytesAtStart) = (board.Time.Now, Work, Ticks, board.Screen.BytesSent);
            (worstTick, worstBytes, worstDelay, thought) = (0, 0, 0, 0);
            return string.Join(" ", figures.Select(f => FormattableString.Invariant($"{f.Name}={f.Value:0.#}")));
        }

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
            HookCall("console_update", EndTick, null);
            HookCall("console_think", null, work => (thought, aside) = (thought + work, aside + work));
            HookCall("shell_receive", null, work => aside += work);
            board.Cpu.AddHookAtInterruptBegin(_ => interruptStart = interruptDepth++ == 0 ? Work : interruptStart);
            board.Cpu.AddHookAtInterruptEnd(_ =>
            {
                interruptWork += interruptDepth == 1 ? Work - interruptStart : 0;
                interruptDepth = Math.Max(interruptDepth - 1, 0);
            });
        }

        // `returned` gets the work of the call, without that of the interrupts that broke into it.
        private void HookCall(string function, Action called, Action<long> returned)
        {
            var address = board.Firmware.Find(function) ??
                throw new RequestException($"measuring needs the symbol {function}");
            var returns = new HashSet<ulong>();
            long? start = null;
            board.Cpu.AddHook(address & ~1u, (_, _) =>
            {
                called?.Invoke();
                start = Work - interruptWork;
                var back = board.Cpu.LR.RawValue & ~1ul;
                if(returned != null && returns.Add(back))
                {
                    board.Cpu.AddHook(back, (_, _) =>
                    {
                        returned(Work - interruptWork - start ?? 0);
                        start = null;
                    });
                }
            });
        }

        private void EndTick()
        {
            if(tickStart != null)
            {
                worstTick = Math.Max(worstTick, Work - tickStart.Value - aside);
                worstBytes = Math.Max(worstBytes, board.Screen.BytesSent - bytesAtTick);
            }
            (tickStart, aside, bytesAtTick) = (Work, 0, board.Screen.BytesSent);
        }

        private const int TicksPerSecond = 60;

        private readonly Board board;
        private readonly Queue<(uint Tick, long Time)> sampledAt = new();
        private uint sampled;
        private long? bootTime, rateSince, tickStart;
        private long stalledAtRateCheck;
        private bool hooked;
        private long since, workAtStart, ticksAtStart, bytesAtStart;
        private long worstTick, worstBytes, worstDelay, thought, aside, bytesAtTick;
        private long interruptStart, interruptWork;
        private int interruptDepth;
    }
}
