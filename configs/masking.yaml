# Words that are part of many firms' names and identify none. Masking hides them only within a whole name.
places: >-
  中国 中华 北京 上海 天津 重庆 河北 山西 辽宁 吉林 黑龙江 江苏 浙江 安徽 福建 江西 山东 河南 湖北 湖南 广东 海南 四川 贵州 云南
  陕西 甘肃 青海 台湾 内蒙古 广西 西藏 宁夏 新疆 香港 澳门 深圳 广州 杭州 南京 苏州 无锡 常州 南通 宁波 温州 绍兴 厦门 福州 青岛
  济南 烟台 潍坊 武汉 长沙 成都 西安 郑州 洛阳 合肥 芜湖 南昌 沈阳 大连 长春 哈尔滨 石家庄 唐山 太原 昆明 贵阳 南宁 桂林 兰州
  乌鲁木齐 珠海 佛山 东莞 中山 惠州 汕头 海口 东北 华北 华东 华南 华中 西北 西南
trades: >-
  股份 集团 控股 公司 企业 实业 产业 工业 发展 开发 投资 国际 科技 高科技 高科 高新 技术 科学 研究 研究院 中心 创新 创业 管理 服务
  银行 商业 农村 证券 保险 人寿 信托 期货 金融 资本 资产 租赁 地产 房地产 置业 物业 建设 建筑 建材 建工 工程 设计 装饰 园林 水泥
  玻璃 陶瓷 钢铁 有色 金属 矿业 黄金 铝业 铜业 稀土 煤炭 煤业 能源 新能源 石油 石化 天然气 燃气 电力 发电 水电 水务 环保 环境 生态
  节能 化工 化学 材料 新材料 新材 塑料 橡胶 纤维 纺织 服装 服饰 家居 纸业 包装 印刷 医药 制药 药业 新药 中药 医疗 医学 健康 生物
  生命 基因 器械 食品 饮料 酒业 啤酒 乳业 农业 牧业 种业 渔业 林业 电子 电器 电气 电工 电机 电缆 电池 电源 光电 光学 光伏 半导体
  微电子 通信 通讯 电信 移动 信息 软件 网络 数据 数字 数码 智能 智慧 系统 安全 计算机 互联 自动化 机器人 机械 机电 设备 装备 仪器
  仪表 精密 制造 重工 动力 汽车 客车 部件 零部件 船舶 航空 航天 航运 海运 港口 机场 铁路 公路 高速 交通 运输 物流 供应链 贸易 商贸
  百货 超市 连锁 旅游 酒店 文化 传媒 出版 影视 娱乐 教育 体育 检测 咨询 资源 产品 用品 家电 照明 股票 销售 营销 经营
  地区 区域 市场 项目 基地 工厂 业务 城市 当地
english: >-
  the for first new national international general global united american america north northern south southern east
  eastern west western southwest northwest southeast northeast central pacific atlantic china union federal state
  standard advanced applied consolidated strategic diversified corp corporation company inc incorporated limited ltd llc
  plc group holding enterprise industry industries industrial partner associate trust fund capital financial finance
  bank bancorp bancorporation bancshares saving insurance life investment investor income growth equity asset credit
  realty property properties real estate energy power electric gas oil petroleum resource mining steel chemical material
  paper water technology technologies system solution service software computer data digital network communication
  electronic semiconductor instrument device product brand business machine motor manufacturing construction health
  healthcare medical pharmaceutical therapeutic science laboratories labs food store retail restaurant home media
  entertainment air airline transport line acquisition development management research worldwide
abbreviations: >-
  US USA UK EU IT AI PC TV IP HR II III IV SEC CEO CFO EPS IPO LLC LP PLC INC CO R&D M&A G&A P&L S&P FDA IRS ROE ROA ASC
  ASU GDP FY MD NA OF IN ON OR TO AT AS BY AN IS NO AND THE FOR NET TAX
