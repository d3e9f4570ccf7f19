services:
  wilddie:
    build: .
    env_file: .env
    environment:
      # A path from .env would put the database outside the volume.
      WILDDIE_DB: /data/wilddie.db
    volumes:
      - data:/data
    # Docker restarts after exit status 2 as well, which only fixing a setting can mend.
    restart: unless-stopped
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  data:
