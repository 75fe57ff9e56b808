package offsetlab;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Sets the database up and reads it. The schema holds the kind of sink: all consumers run the same insert. */
final class Sink implements AutoCloseable {
    private static final String TABLES = """
            CREATE TABLE rows (record INTEGER, event TEXT);
            CREATE TABLE dead_letters (record INTEGER, event TEXT);
            CREATE TABLE absorbed (record INTEGER, overwritten INTEGER);
            CREATE TABLE saved_offset (next INTEGER);
            """;
    private static final Map<String, String> KINDS = Map.of(
            "insert", "",
            "upsert", """
                    CREATE UNIQUE INDEX one_row_per_event ON rows (event);
                    CREATE TRIGGER note_absorbed AFTER UPDATE ON rows
                    BEGIN INSERT INTO absorbed VALUES (new.record, old.record); END;
                    """,
            "offset-in-sink", """
                    CREATE TRIGGER save_offset AFTER INSERT ON rows
                    BEGIN DELETE FROM saved_offset; INSERT INTO saved_offset VALUES (new.record + 1); END;
                    """);

    private final Connection database;

    Sink(String file, String kind) throws SQLException {
        database = DriverManager.getConnection("jdbc:sqlite:" + file);
        try (Statement statement = database.createStatement()) {
            statement.executeUpdate(TABLES + KINDS.get(kind));
        }
    }

    void seed(long offset, String event) throws SQLException {
        try (PreparedStatement insert = database.prepareStatement("INSERT INTO rows VALUES (?, ?)")) {
            insert.setLong(1, offset);
            insert.setString(2, event);
            insert.executeUpdate();
        }
    }

    Map<String, Object> read() throws SQLException {
        return Map.of(
                "rows", numbers("SELECT count(*) FROM rows"),
                "duplicated", numbers("""
                        SELECT DISTINCT record FROM rows
                        WHERE rowid NOT IN (SELECT min(rowid) FROM rows GROUP BY event) ORDER BY 1
                        """),
                "written", numbers("SELECT record FROM rows UNION SELECT overwritten FROM absorbed ORDER BY 1"),
                "absorbed", numbers("SELECT DISTINCT record FROM absorbed ORDER BY 1"),
                "dead-lettered", numbers("SELECT DISTINCT record FROM dead_letters ORDER BY 1"));
    }

    @Override
    public void close() throws SQLException {
        database.close();
    }

    private List<Long> numbers(String sql) throws SQLException {
        List<Long> numbers = new ArrayList<>();
        try (Statement statement = database.createStatement(); ResultSet rows = statement.executeQuery(sql)) {
            while (rows.next()) {
                numbers.add(rows.getLong(1));
            }
        }
        return numbers;
    }
}
