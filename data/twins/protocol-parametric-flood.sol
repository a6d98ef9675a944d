pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IWeather {
    function ask(uint256 region) external returns (bytes32);
}

contract FloodMutual {
    error BadCaller(address caller);
    struct Region {
        uint256 trigger;
        uint256 reading;
        uint256 insured;
        uint256 capacity;
        bool struck;
    }
    IERC20 internal immutable i_usdc;
    IWeather internal immutable i_weather;
    address internal immutable i_actuary;
    address internal immutable i_broker;
    uint256 internal immutable i_seasonStart;
    mapping(uint256 => Region) internal s_regions;
    mapping(bytes32 => uint256) internal s_requests;
    mapping(uint256 => uint256) internal s_askedAt;
    mapping(uint256 => mapping(address => uint256)) internal s_cover;

    constructor(IERC20 usdc, IWeather weather, address broker, uint256 start) {
        i_usdc = usdc;
        i_weather = weather;
        i_broker = broker;
        i_actuary = msg.sender;
        i_seasonStart = start;
    }

    function _expect(address who) internal view {
        if (msg.sender != who) revert BadCaller(msg.sender);
    }

    function rateRegion(uint256 id, uint256 trigger, uint256 capacity) external {
        _expect(i_actuary); // fix: access-control rateRegion
        Region storage r = s_regions[id];
        require(id != 0 && !r.struck && capacity >= r.insured);
        r.trigger = trigger;
        r.capacity = capacity;
    }

    function _insure(uint256 id, address farmer, uint256 sum) internal {
        Region storage r = s_regions[id];
        require(block.timestamp < i_seasonStart);
        r.insured += sum;
        require(r.insured <= r.capacity);
        s_cover[id][farmer] += sum;
    }

    function sponsorCover(uint256 id, address farmer, uint256 sum) external {
        _insure(id, farmer, sum);
        require(i_usdc.transferFrom(msg.sender, address(this), (sum + 24) / 25));
    }

    function bookOffchainCover(uint256 id, address[] calldata farmers, uint256 sum) external {
        _expect(i_broker); // fix: access-control bookOffchainCover
        for (uint256 n; n < farmers.length; ++n) {
            _insure(id, farmers[n], sum);
        }
    }

    function requestReading(uint256 id) external {
        require(block.timestamp >= i_seasonStart && s_regions[id].insured > 0);
        require(block.timestamp > s_askedAt[id] + 1 days);
        s_askedAt[id] = block.timestamp;
        s_requests[i_weather.ask(id)] = id;
    }

    function fulfilReading(bytes32 requestId, uint256 millimetres) external {
        _expect(address(i_weather)); // fix: access-control fulfilReading
        uint256 id = s_requests[requestId];
        require(id != 0);
        delete s_requests[requestId];
        Region storage r = s_regions[id];
        r.reading = millimetres;
        if (millimetres >= r.trigger) r.struck = true;
    }

    function indemnify(uint256 id, address farmer) external {
        require(s_regions[id].struck);
        uint256 sum = s_cover[id][farmer];
        s_cover[id][farmer] = 0;
        s_regions[id].insured -= sum;
        require(i_usdc.transfer(farmer, sum));
    }

    function cedeToReinsurer(address reinsurer, uint256 bps) external {
        _expect(i_actuary); // fix: access-control cedeToReinsurer
        require(block.timestamp < i_seasonStart && bps <= 3000);
        uint256 ceded = i_usdc.balanceOf(address(this)) * bps / 10_000;
        require(i_usdc.transfer(reinsurer, ceded));
    }
}
