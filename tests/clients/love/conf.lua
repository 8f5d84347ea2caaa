function love.conf(config)
  config.modules.audio = false
  config.modules.sound = false
  config.modules.joystick = false
end
