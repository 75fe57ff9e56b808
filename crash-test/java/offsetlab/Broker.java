package offsetlab;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.kafka.common.Uuid;

/** Formats a log directory and runs an unmodified broker on it until standard input closes. */
public final class Broker {
    private Broker() {}

    public static void main(String[] arguments) {
        Thread watchdog = new Thread(Broker::haltWhenTheDriverIsGone);
        watchdog.setDaemon(true);
        watchdog.start();

        String properties = arguments[0];
        String[] format = {"format", "-t", Uuid.randomUuid().toString(), "-c", properties};
        if (kafka.tools.StorageTool.execute(format, System.err) != 0) {
            throw new IllegalStateException("could not format the log directory");
        }
        kafka.Kafka.main(new String[] {properties});
    }

    private static void haltWhenTheDriverIsGone() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException brokenPipe) {
            brokenPipe.printStackTrace();
        }
        Runtime.getRuntime().halt(0);
    }
}
