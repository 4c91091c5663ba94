namespace Discade
{
    // A part on an I2C bus.
    public interface II2cDevice
    {
        // A start or repeated start with this 7-bit address. True to acknowledge it.
        bool Start(uint address, bool reading);
        void Write(byte value);
        byte Read();
        void Stop();
    }
}
