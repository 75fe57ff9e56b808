package offsetlab;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.TreeSet;

/** The application: the records it holds in memory, and the database it writes them to. */
final class Hand implements AutoCloseable {
    private final Connection sink;
    private final TreeMap<Long, String> events = new TreeMap<>();
    private final TreeSet<Long> unfinished = new TreeSet<>();

    Hand(String sinkFile) throws SQLException {
        sink = DriverManager.getConnection("jdbc:sqlite:" + sinkFile);
    }

    Collection<Long> offsets() {
        return events.keySet();
    }

    void receive(long offset, String event) {
        events.put(offset, event);
        unfinished.add(offset);
    }

    void write(long offset) throws SQLException {
        finish("INSERT INTO rows VALUES (?, ?) ON CONFLICT DO UPDATE SET record = excluded.record", offset);
    }

    void deadLetter(long offset) throws SQLException {
        finish("INSERT INTO dead_letters VALUES (?, ?)", offset);
    }

    void fail(long offset) {
        take(offset);
    }

    void forgetUnfinished() {
        unfinished.clear();
    }

    long safeOffset(long position) {
        return unfinished.isEmpty() ? position : Math.min(position, unfinished.first());
    }

    OptionalLong savedOffset() throws SQLException {
        try (PreparedStatement query = sink.prepareStatement("SELECT next FROM saved_offset");
                ResultSet row = query.executeQuery()) {
            return row.next() ? OptionalLong.of(row.getLong(1)) : OptionalLong.empty();
        }
    }

    @Override
    public void close() throws SQLException {
        sink.close();
    }

    private void finish(String sql, long offset) throws SQLException {
        try (PreparedStatement insert = sink.prepareStatement(sql)) {
            insert.setLong(1, offset);
            insert.setString(2, take(offset));
            insert.executeUpdate();
        }
        unfinished.remove(offset);
    }

    private String take(long offset) {
        String event = events.remove(offset);
        if (event == null) {
            throw new IllegalStateException(offset + " is not in hand");
        }
        return event;
    }
}
